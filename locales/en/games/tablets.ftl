# Games in which each child's hand is on their own tablet.

tablets-wait = A grown-up will get your tablets ready. To start without them, say "let's play".
tablets-just-for = This is just for you.
