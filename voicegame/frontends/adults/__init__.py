"""The page for parents and teachers: plain forms over `admin`."""
