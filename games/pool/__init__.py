"""The worker processes that search, and the stock of winnable deals that they fill."""
