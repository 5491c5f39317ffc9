"""Sends one tiny streaming request as ZeroClaw would, and judges the reply as ZeroClaw would."""
