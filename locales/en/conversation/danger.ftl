# For a child in danger. The game cannot know what has happened, so it claims nothing.

danger-title = A child needs a grown-up now!
danger-get-an-adult = Go and get a grown-up now! Shout for help, as loud as you can.
danger-call = Grown-ups! Please come now. A child may need help.
danger-number = If nobody comes, phone { $number }.
danger-waiting = The game can wait. When everyone is safe, say "let's play".
