# shellcheck shell=sh
# Read by the scripts beside it, which run from the top of the checkout.

# app KEY prints a value of FyneApp.toml; a list comes out as a;b;c;
app() {
	sed -n "s/^[[:space:]]*$1 = //p" FyneApp.toml | sed -e 's/^"\(.*\)"$/\1/' -e '/^\[/{s/", *"/;/g;s/^\["//;s/"\]$/;/;}'
}
