braille-no-sign = “{ $text }” cannot be written in braille, because English braille has no sign for “{ $character }”. Please write it with the letters A to Z.
