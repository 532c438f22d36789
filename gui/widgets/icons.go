package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

func icon(name string, shapes ...string) fyne.Resource {
	path := `<path d="` + strings.Join(shapes, "") + `"/>`
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">` + path + `</svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", []byte(svg)))
}

// BannerIcon stands for armies.
func BannerIcon() fyne.Resource { return icon("banner", "M4 2h2v20H4zM7 3h14l-4 5.5 4 5.5H7z") }

// ShieldIcon stands for battles.
func ShieldIcon() fyne.Resource {
	return icon("shield", "M4 3h7.2v18.6C6.5 19.2 4 15.5 4 11zM12.8 3H20v8c0 4.5-2.5 8.2-7.2 10.6z")
}

// BookIcon stands for schools.
func BookIcon() fyne.Resource {
	return icon("book", "M2 4.5c3.4-.9 6.6-.5 9.2 1.3v14.7C8.6 18.8 5.4 18.4 2 19.2z",
		"M22 4.5c-3.4-.9-6.6-.5-9.2 1.3v14.7c2.6-1.7 5.8-2.1 9.2-1.3z")
}

// SwordsIcon stands for duels.
func SwordsIcon() fyne.Resource {
	return icon("swords", "M2 2l4 .8L18 15l1.8-1.8 1.4 1.4-1.9 1.9 3 3-2.8 2.8-3-3-1.9 1.9-1.4-1.4L15 18 2.8 6z",
		"M22 2l-.8 4-5 5L13 7.8l5-5z",
		"M7.8 13L11 16.2 9 18l1.8 1.8-1.4 1.4-1.9-1.9-3 3-2.8-2.8 3-3-1.9-1.9 1.4-1.4L6 15z")
}
