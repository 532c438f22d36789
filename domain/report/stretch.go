package report

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/event"
)

// stretch is a part of a fight's log that was fought all on the plot, or all as a melee. Its first entry only opens it.
type stretch struct {
	onPlot bool
	log    []*combat.LogEntry
}

// splitStretches parts the log of a duel or a melee wherever the fight took to the plot or left it.
func splitStretches(log []*combat.LogEntry, endsOnPlot bool) []stretch {
	changesKind := func(e event.Event) bool { return e.Kind == duel.TookToPlot || e.Kind == melee.LeftPlot }
	var stretches []stretch
	onPlot, end := endsOnPlot, len(log)
	for i, e := range slices.Backward(log) {
		if i == 0 || slices.ContainsFunc(e.Events, changesKind) {
			stretches = append(stretches, stretch{onPlot, log[i:end]})
			onPlot = !onPlot
			end = i
		}
	}
	slices.Reverse(stretches)
	return stretches
}
