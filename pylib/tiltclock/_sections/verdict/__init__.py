"""Is there a pattern in results? Groups, the methods that compare them, and the words for the answer."""
