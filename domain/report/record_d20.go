package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/explain"
)

// This file has what the records of a duel and of a melee share.

const roundsHeading = "Round by round"

// southSeasSubtitle gives the kind, terms and surroundings of a South Seas fight.
func southSeasSubtitle(kind string, scene d20.Scene, date string, c Copy) string {
	place := scene.Ground.Label()
	if scene.Public {
		place += ", in public"
	}
	return subtitle(kind+" to "+explain.Lower(scene.Terms.Label()), place, date, c.label())
}

// addVerdictAndSides opens the record of a fight. The players have no verdict on one in which they see nobody.
func (d *Document) addVerdictAndSides(verdict string, sides [2][]Block) {
	if verdict != "" {
		d.add(Paragraph{verdict, Lead}, Pair{sides[0], sides[1]})
	}
}

// fatePanel is all that the players are told of a fighter in a crowd whose figures they do not know.
func fatePanel(f *d20.Fighter) Panel {
	return Panel{f.Name, []string{fateOf(f)}}
}

// addPasses lists the passes that were made. The players' copy has only those that they can put a name to.
func (d *Document) addPasses(o onlooker, used []d20.PassUse, c Copy) {
	var passes []string
	for _, use := range used {
		if !c.players || o.Sees(use.By) && o.knowsPass(use.Pass, use.By) {
			passes = append(passes, fmt.Sprintf("%s made %s with the %s.", o.Name(use.By), use.Pass, use.Weapon))
		}
	}
	d.addList("Secret passes shown", passes)
}

// addRounds tells a fight round by round, with a table for each stretch on the plot or in a melee.
func (d *Document) addRounds(o onlooker, log []*combat.LogEntry, c Copy) {
	stretches := splitStretches(log, o.onPlot)
	for _, s := range stretches {
		heading := roundsHeading
		switch {
		case len(stretches) == 1:
		case s.onPlot:
			heading += ", on the plot"
		default:
			heading += ", in the melee"
		}
		watcher, entries := o.during(s), s.log[1:]
		switch {
		case !c.players:
			d.addTable(heading, workedRounds(entries, c))
		case !s.onPlot:
			d.addTable(heading, roundsFor(watcher.publicEntries(entries), c))
		case len(stretches) == 1 && o.knowsEveryonesFigures():
			// Every figure in the working of a public entry is the players' own.
			isSecret := func(e *combat.LogEntry) bool { return watcher.tell(e.Events...) == "" }
			d.addTable(heading, workedRounds(slices.DeleteFunc(slices.Clone(entries), isSecret), c))
		default:
			d.addTable(heading, plottedRounds(watcher, entries))
		}
	}
}

// plottedRounds has a row for each round, with only what an onlooker saw: the plots once revealed, and what came of them.
func plottedRounds(o onlooker, log []*combat.LogEntry) Table {
	table := newTable(figures("Round"), words("Plots", "What happened"))
	var plots, happened []string
	for i, e := range log {
		revealed, rest := splitPlots(e.Events)
		for _, plot := range revealed {
			plots = append(plots, o.tell(plot...))
		}
		happened = append(happened, o.tell(slices.DeleteFunc(slices.Clone(rest), isReveal)...))
		if i+1 < len(log) && log[i+1].Round == e.Round {
			continue
		}
		if len(nonEmpty(slices.Concat(plots, happened))) > 0 {
			table.addRow(fmt.Sprint(e.Round), strings.Join(nonEmpty(plots), "\n"), strings.Join(nonEmpty(happened), "\n"))
		}
		plots, happened = nil, nil
	}
	return table
}
