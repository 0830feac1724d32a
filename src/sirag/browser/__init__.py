"""What runs in the browser: ES modules and stylesheets, which `assets` hands out."""
