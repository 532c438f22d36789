package exchange

import (
	"fmt"
	"regexp"
	"slices"

	"muster/domain/explain"
	"muster/domain/importplan"
)

// fewestFolded is how many warnings must be alike to be folded into one.
const fewestFolded = 3

// particulars are what differs between warnings that are alike.
var particulars = regexp.MustCompile(`"[^"]*"|\d+`)

// warning is something to check, and where it is.
type warning struct{ place, name, text string }

func (w warning) where() string {
	if w.name == "" {
		return w.place
	}
	return w.place + " (" + w.name + ")"
}

func (w warning) sentence() string { return explain.Sentence(explain.Capital(w.where()) + w.text) }

// Warnings lists the remarks, the warnings and the skipped lines, each with its place. Many that are alike are one line with a count.
func (p *Proposal) Warnings() []string {
	var kinds []string
	alike := map[string][]warning{}
	for _, w := range p.eachWarning() {
		kind := particulars.ReplaceAllString(w.text, "")
		if p.plan == nil {
			// The rules and tables that would be overwritten are each named.
			kind = w.sentence()
		}
		if alike[kind] == nil {
			kinds = append(kinds, kind)
		}
		alike[kind] = append(alike[kind], w)
	}
	all := append([]string{}, p.Remarks...)
	for _, kind := range kinds {
		all = append(all, fold(alike[kind])...)
	}
	return all
}

func fold(alike []warning) (sentences []string) {
	if len(alike) < fewestFolded {
		for _, w := range alike {
			sentences = append(sentences, w.sentence())
		}
		return sentences
	}
	var others []string
	for _, w := range alike[1:] {
		others = append(others, w.where())
	}
	return []string{fmt.Sprintf("%s Likewise %s others: %s.", alike[0].sentence(), explain.Number(len(others)), listSome(others))}
}

func (p *Proposal) eachWarning() (all []warning) {
	var told []string
	for i, line := range p.Lines {
		// The members of one stat block share its faults.
		if i == 0 || line.Place != p.Lines[i-1].Place || p.plan == nil {
			told = nil
		}
		if line.Verdict == importplan.Skipped {
			all = append(all, warning{line.Place, line.Name, " is skipped: " + line.Reading})
		}
		for _, text := range line.Warnings {
			if !slices.Contains(told, text) {
				all = append(all, warning{line.Place, line.Name, ": " + text})
				told = append(told, text)
			}
		}
	}
	return all
}
