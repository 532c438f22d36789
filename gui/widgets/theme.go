package widgets

import (
	"image/color"

	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Muster's own colours. A side's colour always goes with its name.
const (
	Muted         = theme.ColorNamePlaceHolder
	AttackerColor = fyne.ThemeColorName("attacker")
	DefenderColor = fyne.ThemeColorName("defender")
	thirdColor    = fyne.ThemeColorName("third side")
	fourthColor   = fyne.ThemeColorName("fourth side")
	cardColor     = fyne.ThemeColorName("card")
	dimColor      = fyne.ThemeColorName("veil")
	noticeColor   = fyne.ThemeColorName("notice")
)

// SideColor is the colour of a side in any fight. Only a skirmish has a third and a fourth.
func SideColor[S ~int](side S) fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{AttackerColor, DefenderColor, thirdColor, fourthColor}[side]
}

// palette has each colour as 0xRRGGBBAA.
var palette = map[fyne.ThemeColorName]struct{ light, dark uint32 }{
	theme.ColorNameBackground:          {0xf1ece1ff, 0x191c21ff},
	theme.ColorNameOverlayBackground:   {0xfffdf8ff, 0x23272eff},
	theme.ColorNameMenuBackground:      {0xfaf7f0ff, 0x2a2f37ff},
	theme.ColorNameHeaderBackground:    {0xe9e2d3ff, 0x2a2f37ff},
	theme.ColorNameForeground:          {0x27231dff, 0xe9e4d9ff},
	theme.ColorNamePlaceHolder:         {0x726a5cff, 0x9b9a94ff},
	theme.ColorNameDisabled:            {0x9a9283ff, 0x70737aff},
	theme.ColorNameButton:              {0xe7e0d0ff, 0x353b45ff},
	theme.ColorNameDisabledButton:      {0xefeadeff, 0x292d34ff},
	theme.ColorNameInputBackground:     {0xf4efe3ff, 0x1b1e23ff},
	theme.ColorNameInputBorder:         {0xbdb29aff, 0x505864ff},
	theme.ColorNameSeparator:           {0xddd5c4ff, 0x343a43ff},
	theme.ColorNamePrimary:             {0x2c5d54ff, 0x78bcadff},
	theme.ColorNameHyperlink:           {0x2c5d54ff, 0x78bcadff},
	theme.ColorNameForegroundOnPrimary: {0xfffdf8ff, 0x12201dff},
	theme.ColorNameFocus:               {0x2c5d5440, 0x78bcad50},
	theme.ColorNameSelection:           {0x2c5d542e, 0x78bcad38},
	theme.ColorNameError:               {0xb0281cff, 0xf28b7dff},
	theme.ColorNameWarning:             {0x8a5a00ff, 0xe3b65cff},
	theme.ColorNameSuccess:             {0x2f6b35ff, 0x8cc78fff},
	theme.ColorNameScrollBar:           {0x27231d50, 0xe9e4d950},
	theme.ColorNameShadow:              {0x27231d38, 0x00000080},
	AttackerColor:                      {0xa8402cff, 0xe68a72ff},
	DefenderColor:                      {0x2a649bff, 0x7fb1e3ff},
	thirdColor:                         {0x74449aff, 0xc3a0e8ff},
	fourthColor:                        {0x5d6b12ff, 0xb8c56aff},
	cardColor:                          {0xfffdf8ff, 0x23272eff},
	dimColor:                           {0xfffdf8b0, 0x23272eb0},
	noticeColor:                        {0xf8ecccff, 0x3a3322ff},
}

// farSize is the size of type that is read across a table.
const farSize = fyne.ThemeSizeName("far")

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: 13, theme.SizeNameCaptionText: 11.5, theme.SizeNameSubHeadingText: 18, theme.SizeNameHeadingText: 24,
	farSize:                    22,
	theme.SizeNameInnerPadding: 6, theme.SizeNameInlineIcon: 17, theme.SizeNameLineSpacing: 2,
	theme.SizeNameInputRadius: 4, theme.SizeNameSelectionRadius: 4, theme.SizeNameScrollBar: 9,
}

// headingStyle stands for the serif face, since a theme picks fonts only by style.
var (
	headingStyle = fyne.TextStyle{Bold: true, Italic: true}
	headingFont  = fyne.NewStaticResource("LiberationSerif-Bold.ttf", liberationserifbold.TTF)
)

// Shade is the GM's choice of light or dark.
type Shade string

// The shades.
const (
	SystemShade Shade = "system"
	LightShade  Shade = "light"
	DarkShade   Shade = "dark"
)

type musterTheme struct {
	fyne.Theme
	shade Shade
}

// Theme is Muster's look.
func Theme(shade Shade) fyne.Theme { return musterTheme{theme.DefaultTheme(), shade} }

// inkAlpha is all but opaque. Fyne draws a menu's shortcuts with the low byte of 95% of it,
// which for 0xffff is too faint to read.
const inkAlpha = 0xff78

func (t musterTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.shade == DarkShade || (t.shade != LightShade && variant == theme.VariantDark) {
		variant = theme.VariantDark
	} else {
		variant = theme.VariantLight
	}
	pair, own := palette[name]
	if !own {
		return t.Theme.Color(name, variant)
	}
	rgba := pair.light
	if variant == theme.VariantDark {
		rgba = pair.dark
	}
	tint := color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
	if name == theme.ColorNameForeground {
		r, g, b, _ := tint.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: inkAlpha}
	}
	return tint
}

func (t musterTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style == headingStyle {
		return headingFont
	}
	return t.Theme.Font(style)
}

func (t musterTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, own := sizes[name]; own {
		return size
	}
	return t.Theme.Size(name)
}
