"""What the game says to a remark."""
