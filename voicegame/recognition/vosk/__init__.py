"""Recognition with Vosk, from a grammar built for each question."""
