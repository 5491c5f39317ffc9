"""Words by which a prompt is weighed: lower case, and without accents. Model-labelled."""

# These point to an earlier request. `*` stands for any ending, and `_` for a space.
POINTING_BACK = """
    again retry* redo rerun resend re-* resume continue proceed repeat finish same previous* earlier above
    before last_one last_time last_request last_message last_task last_step last_thing once_more more_time
    another_go another_shot try go_on go_ahead carry_on keep_going left_off pick_up the_rest remaining
    start_over i_asked i_said i_told i_wanted i_just you_were it that those them still
    otra_vez de_nuevo nuevamente reintent* intent* repit* repet* continu* sigue mismo misma anterior eso
    hazlo vuelve
    encore nouveau reessa* essai* essay* recommenc* repren* refai* relance* meme precedent* ca cela
    nochmal* noch_mal noch_einmal erneut wieder* weiter* versuch* vorher*
    de_novo novamente outra_vez tenta* tente* isso di_nuovo ancora riprov* opnieuw nogmaals ponown*
    jeszcze_raz tekrar lagi ulangi снова еще_раз опять заново повтор* продолж* попроб* это
"""
# The same in Chinese, Japanese and Korean, where they are found inside words.
POINTING_BACK_UNSPACED = """
    再 重试 重試 重新 重来 继续 繼續 接着 刚才 剛才 上次 上面 之前 同样 那个
    もう一 もういち 続 やり直 リトライ さっき 先ほど 前回 同じ それ
    다시 계속 재시도 아까 방금 이어서 그거 그것 번_더
"""
# These say nothing of what is asked for.
FILLER = """
    a about all also am an and any are as at be been but by can could did do does for from get give had has
    have hello hey hi how i if in into is just let make me my need no not now of ok okay on or our out
    please s should so some sure t thank thanks the then there this to up us want was we were what when where
    which who why will with would yeah yep yes you your
    al con de del el en es favor gracias la las los para por que si un una y
    au ce des du est et le les merci oui pour qu une vous
    bitte das der die ein ist ja und
"""
