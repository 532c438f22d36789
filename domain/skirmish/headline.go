package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/explain"
)

// result is one thing that came of a step. For wounds, text is what each of the victims takes.
type result struct {
	text    string
	victims []string
}

func (r result) String() string {
	switch len(r.victims) {
	case 0:
		return r.text
	case 1:
		return r.victims[0] + " takes " + r.text
	}
	return explain.List(r.victims, "and") + " each take " + r.text
}

// say gives the step its title.
func (a *action) say(format string, args ...any) {
	if !a.imagined {
		a.title = fmt.Sprintf(format, args...)
	}
}

// result adds what came of the step to its title.
func (a *action) result(format string, args ...any) {
	if !a.imagined {
		a.results = append(a.results, result{text: fmt.Sprintf(format, args...)})
	}
}

// takes is result for some wounds, told at once for all who take the same one after another.
func (a *action) takes(victim, wounds string) {
	if n := len(a.results); n > 0 && a.results[n-1].text == wounds && !slices.Contains(a.results[n-1].victims, victim) {
		a.results[n-1].victims = append(a.results[n-1].victims, victim)
	} else {
		a.results = append(a.results, result{wounds, []string{victim}})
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
