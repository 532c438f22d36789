package battle

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
)

// Prizes lists what a character brought away from Battle Honours, with no dice: gold, items and distinctions.
func (b *Battle) Prizes(a Award) []string {
	var all []string
	if a.Gold > 0 && !a.LosesGold {
		all = append(all, explain.Number(a.Gold)+" gp")
	}
	for _, item := range b.ItemsOf(a) {
		if item.Name == "" {
			all = append(all, item.What)
		} else {
			all = append(all, explain.AnItem(item.Name))
		}
	}
	all = append(all, a.Distinctions...)
	var prizes []string
	for i, prize := range all {
		times := len(slices.DeleteFunc(slices.Clone(all), func(other string) bool { return other != prize }))
		switch {
		case slices.Index(all, prize) < i:
		case times > 1 && strings.HasPrefix(prize, "a ") && !strings.Contains(prize, " or "):
			prizes = append(prizes, explain.Spelled(times)+" "+explain.Several(strings.TrimPrefix(prize, "a ")))
		case times > 1:
			prizes = append(prizes, prize+" "+explain.Times(times)+" over")
		default:
			prizes = append(prizes, prize)
		}
	}
	return prizes
}

// asStory turns the rows of Captured! into a story, which is in the past tense and knows nothing of XP.
var asStory = strings.NewReplacer(" is ", " was ", " escapes", " escaped", " buys ", " bought ", ", beaten and with no XP", " and beaten")

// AfterCapture tells what became of a captive, as in "was held for ransom at 4,000 gp".
// It is empty for anyone else, and until the aftermath is rolled.
func (b *Battle) AfterCapture(h *Hero) string {
	a := b.Award(h)
	switch {
	case b.Aftermath.Result == nil || h.OwnCondition != "":
		return ""
	case a.Captivity == "" && h.Condition == Captured:
		return "was freed"
	case a.Captivity == "":
		return ""
	case a.Status == roster.Dead && a.HP == 0:
		return "was beaten to death"
	}
	words := asStory.Replace(" " + a.Captivity)
	if a.Ransom > 0 {
		words += fmt.Sprintf(" at %s gp", explain.Number(a.Ransom))
	}
	return strings.TrimSpace(words)
}

// Exit tells how a character left the battle, as in "was killed". It is empty for someone who saw it through.
func (b *Battle) Exit(h *Hero) string {
	if after := b.AfterCapture(h); after != "" {
		return "was captured and then " + strings.TrimPrefix(after, "was ")
	}
	return exits[h.Condition]
}

var exits = map[Condition]string{
	Killed: "was killed", Captured: "was captured", deserted: "deserted", down: "was too badly hurt to go on", absent: "left before the end",
}

// reversedResults have each result of a fight as the foe would tell it.
var reversedResults = map[FightResult]FightResult{
	FoeSlain: HeroKilled, FoeCaptured: HeroCaptured, Parted: Parted, HeroCaptured: FoeCaptured, HeroKilled: FoeSlain,
}

// SingleCombats lists a character's fights. Those in which they were the foe are turned round, to be told from their side.
func (b *Battle) SingleCombats(h *Hero) (fights []Fight) {
	for _, f := range b.State.Fights {
		switch h.ID {
		case f.Hero:
			fights = append(fights, f)
		case f.FoeID:
			fights = append(fights, Fight{
				Number: f.Number, Hero: h.ID, Day: f.Day, Turn: f.Turn, Foe: b.Hero(f.Hero).Name, FoeID: f.Hero, Result: reversedResults[f.Result],
			})
		}
	}
	return fights
}

// ShareLost is how much of its strength a side has lost, from 0 to 1. It tells nothing of the side's size.
func (b *Battle) ShareLost(s Side) float64 {
	lost := b.Casualties(s).AP
	if edited := b.Aftermath.Decisions.Sides[s].Troops; edited != nil {
		lost = Casualties{Troops: edited}.Men()
	}
	return float64(lost.Lost()) / float64(max(lost.Started, 1))
}
