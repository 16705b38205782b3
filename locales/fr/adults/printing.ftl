braille-no-sign = « { $text } » ne peut pas être écrit en braille, car le braille français n'a pas de signe pour « { $character } ». Écrivez-le avec les lettres de A à Z.
