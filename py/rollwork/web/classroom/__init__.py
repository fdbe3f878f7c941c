"""The class view, which is fetched when its tab is first opened."""
