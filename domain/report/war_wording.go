package report

import (
	"fmt"

	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/explain"
)

// describe words a line of a war record.
func (l warLine) describe() string {
	months := "A month's wages"
	if l.months > 1 {
		months = fmt.Sprintf("%d months' wages", l.months)
	}
	switch l.Kind {
	case army.Fought:
		return l.describeBattle()
	case army.Recruited:
		return "Recruits join " + l.Name
	case army.SplitOff:
		return "Men leave to form " + l.Name
	case army.Formed:
		return "Formed from " + l.Name
	case army.Merged:
		return "Takes in " + l.Name
	case army.Arrived:
		return "Reaches " + l.Name
	case army.Paid:
		return months + ", paid by " + l.Name
	case army.Unpaid:
		return months + " go unpaid: " + chronicle.FormatGold(l.Gold)
	case army.PaidArrears:
		return "What was owed is paid by " + l.Name
	case army.WrittenOff:
		return "What was owed is written off: " + chronicle.FormatGold(l.Gold)
	}
	switch {
	case l.Men < 0:
		return "Men leave the rolls"
	case l.Men != l.Living():
		return "Men join the rolls"
	case l.Kind == army.Mustered:
		return "Raised"
	}
	return "Already under arms"
}

var resultWords = map[army.Result]string{army.Won: "victory over", army.Lost: "defeat by", army.Drawn: "no decision against"}

func listArmies(names []string) string {
	var armies []string
	for _, name := range names {
		armies = append(armies, explain.TheArmy(name))
	}
	return explain.List(armies, "and")
}

func (l warLine) describeBattle() string {
	part := l.Battle
	text := fmt.Sprintf("%s: %s %s", l.Name, resultWords[part.Result], listArmies(part.Enemies))
	if len(part.Friends) > 0 {
		text += ", beside " + listArmies(part.Friends)
	}
	if !l.counted {
		return text
	}
	var losses []string
	for _, loss := range (explain.Sum{}).Add("dead", part.Dead).Add("wounded", part.Wounded).Add("captured", part.Captured) {
		losses = append(losses, explain.Number(loss.Value)+" "+loss.Label)
	}
	if losses == nil {
		losses = []string{"none lost"}
	}
	return fmt.Sprintf("%s\n%s in the field: %s", text, army.CountMen(part.Fielded), explain.List(losses, "and"))
}
