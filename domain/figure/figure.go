// Package figure reads the figures of a character or a creature as books, spreadsheets and GMs write them. Each has one
// grammar, in a file of its name, which serves every import, the typed lines and the forms.
//
// A reader is given the text of one figure, without its label. For those who must first find that text among other words,
// a figure also has a Form: a pattern with no groups, to be matched in any letter case.
package figure

// Reading is what some text was taken for.
type Reading[T any] struct {
	Value T
	// Doubt, unless it is empty, says why the GM should check the value.
	Doubt string
	// SaysMore is set if the text holds more than the value, and so is worth keeping.
	SaysMore bool
}
