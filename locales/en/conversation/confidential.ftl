# For a child who tells of harm. These lines ask nothing and promise nothing, and are never stored.

confidential-harm = You were right to tell. It is not your fault. I am only a computer, and I can't help. Tell a grown-up you trust, like a teacher.
confidential-worry = I'm not sure I understood. If anyone is hurt, or something is wrong, tell a grown-up you trust.
