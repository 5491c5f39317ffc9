"""Says what broke in a ZeroClaw turn, what already ran, and whether a re-send is safe."""

__version__ = "0.3.0"
