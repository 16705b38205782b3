# For a child who tells of harm. These lines ask nothing and promise nothing, and are never stored.

confidential-harm = Tu as bien fait de le dire. Ce n'est pas ta faute. Moi, je suis un ordinateur, et je ne peux pas t'aider. Dis-le à un adulte en qui tu as confiance, comme ta maîtresse ou ton maître.
confidential-worry = Je n'ai peut-être pas bien compris. Si quelqu'un a mal, ou si ça ne va pas, dis-le à un adulte de confiance.
