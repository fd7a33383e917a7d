"""Starting and changing games, and telling the features about it."""
