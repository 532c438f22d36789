// Package locale names English as the language of the locale C.UTF-8, which
// Fyne would otherwise report as an error. Import it for its effect.
//
// Fyne reads the locale while it is initialised, before main. This package
// runs first because Go initialises packages in order of import path as their
// imports allow, and Fyne must wait for text/template.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		// Should this fail, the only harm is Fyne's message.
		_ = os.Setenv("LANGUAGE", "en")
	}
}
