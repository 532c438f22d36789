package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/roster"
)

// cost tells what the players' side lost and won, and the enemy's losses in round words.
func (s *battleStory) cost() []Block {
	if len(s.clashes) == 0 && s.State.Outcome == battle.Ongoing {
		return nil
	}
	var ours, theirs []string
	for _, side := range battle.Sides() {
		if s.isOurs(side) {
			ours = append(ours, s.ownLosses(side))
		} else {
			theirs = append(theirs, s.roundLosses(side))
		}
	}
	var doc Document
	doc.add(Heading{"What was lost"}, Paragraph{prose(append(ours, theirs...)...), Lead})
	if s.ours != nil {
		doc.add(sideBySide(s.muster(*s.ours), APChart(s.Battle, s.log, *s.ours)))
	}
	doc.addTable("What was won", s.spoils())
	return doc.Blocks
}

func (s *battleStory) ownLosses(side battle.Side) string {
	men := s.Casualties(side).Men()
	if men.Lost() == 0 {
		return explain.Sentence(s.army(side) + " lost nobody from the ranks")
	}
	var losses []string
	for _, loss := range (explain.Sum{}).Add("dead", men.Dead).Add("wounded", men.Wounded).Add("captured", men.Captured) {
		losses = append(losses, explain.Number(loss.Value)+" "+loss.Label)
	}
	return explain.Sentence(fmt.Sprintf("Of %s, %s counted %s", army.CountMen(men.Started), s.army(side), explain.List(losses, "and")))
}

// roundShare is a share of an army's strength in round words.
type roundShare struct {
	share float64
	words string
}

var roundShares = []roundShare{
	{0.02, "very little"}, {0.1, "about a tenth"}, {0.25, "about a quarter"}, {1.0 / 3, "about a third"}, {0.5, "about half"},
	{2.0 / 3, "about two thirds"}, {0.75, "about three quarters"}, {0.95, "nearly all"},
}

func (s *battleStory) roundLosses(side battle.Side) string {
	lost := s.ShareLost(side)
	nearest := slices.MinFunc(roundShares, func(a, b roundShare) int {
		return cmp.Compare(math.Abs(a.share-lost), math.Abs(b.share-lost))
	})
	words := fmt.Sprintf("%s lost %s of their strength", s.army(side), nearest.words)
	switch lost {
	case 0:
		return explain.Sentence(s.army(side) + " came away whole")
	case 1:
		words = s.army(side) + " were destroyed as an army"
	}
	if s.Aftermath.Decisions.Sides[side].WoundedTaken {
		words += ", and their wounded were taken prisoner"
	}
	return explain.Sentence(words)
}

func (s *battleStory) muster(side battle.Side) Table {
	table := newTable(words("Unit"), figures("Marched", "Dead", "Wounded", "Captured", "Fit"))
	table.Caption = s.ArmyName(side)
	for _, t := range s.Casualties(side).Troops {
		table.addRow(explain.Capital(t.Name), explain.Number(t.Started), numberOrDash(t.Dead), numberOrDash(t.Wounded),
			numberOrDash(t.Captured), explain.Number(t.Fit()))
	}
	return table
}

// spoils lists what each character has won, once the aftermath is rolled. XP that would give a secret away has no figure.
func (s *battleStory) spoils() Table {
	table := newTable(words("Name", "Prizes and honours"), figures("XP"))
	for _, h := range s.heroes() {
		if !s.hasPortrait(h) || s.Aftermath.Result == nil || s.Award(h).Status == roster.Dead {
			continue
		}
		xp, untold := s.PublicXP(h, s.isHidden)
		earned := numberOrDash(xp)
		switch {
		case untold != nil && xp > 0:
			earned += ", and more for " + explain.List(untold, "and")
		case untold != nil:
			earned = "Some for " + explain.List(untold, "and")
		}
		if prizes := explain.Capital(explain.List(s.Prizes(s.Award(h)), "and")); prizes != "" || earned != dash {
			table.addRow(h.Name, linesOrDash(prizes), earned)
		}
	}
	return table.withoutEmptyColumns()
}
