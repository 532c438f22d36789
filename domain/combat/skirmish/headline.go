package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/explain"
)

// result is one thing that came of a step. With victims, text is what one suffers and plural what several do.
type result struct {
	text, plural string
	victims      []string
}

func (r result) String() string {
	switch len(r.victims) {
	case 0:
		return r.text
	case 1:
		return r.victims[0] + " " + r.text
	}
	return explain.List(r.victims, "and") + " " + r.plural
}

// setTitle gives the step its title.
func (a *action) setTitle(format string, args ...any) {
	if !a.simulated {
		a.title = fmt.Sprintf(format, args...)
	}
}

// addResult adds what came of the step to its title, and tells a GM who is asked for more dice before it ends.
func (a *action) addResult(format string, args ...any) {
	if !a.simulated {
		text := fmt.Sprintf(format, args...)
		a.Note(text)
		a.results = append(a.results, result{text: text})
	}
}

// addHarm adds harm to the step's results. Victims who suffer the same one after another are named together.
func (a *action) addHarm(victim, text, plural string) {
	a.Note(victim + " " + text)
	n := len(a.results)
	if n > 0 && a.results[n-1].text == text && !slices.Contains(a.results[n-1].victims, victim) {
		a.results[n-1].victims = append(a.results[n-1].victims, victim)
	} else {
		a.results = append(a.results, result{text, plural, []string{victim}})
	}
}

func (a *action) headline() string {
	if len(a.results) == 0 {
		return explain.Sentence(a.title)
	}
	texts := make([]string, len(a.results))
	for i, r := range a.results {
		texts[i] = r.String()
	}
	return explain.Sentence(cmp.Or(a.title, "Meanwhile") + ": " + strings.Join(texts, "; "))
}

// gmOnlyPrefix opens the entries that only the GM may read.
const gmOnlyPrefix = "For the GM: "

func (s *Skirmish) logForGM(format string, args ...any) {
	s.log.Add(s.State.Round, combat.LogEntry{Text: gmOnlyPrefix + fmt.Sprintf(format, args...)})
}

// IsGMOnly reports whether an entry of a skirmish's log must be kept from the players.
func IsGMOnly(e *combat.LogEntry) bool { return strings.HasPrefix(e.Text, gmOnlyPrefix) }
