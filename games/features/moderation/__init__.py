"""Reports of names, and the operator's pages at `/admin/`. Those pages are in English only."""
