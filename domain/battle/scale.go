package battle

import (
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// A scale is Muster's addition to the rules, which as written decide only small fights in a day.

const maxScale = 1_000_000

// CheckScale refuses a scale that is out of bounds.
func CheckScale(scale int) error { return entity.CheckRange("the scale", scale, 1, maxScale) }

// adviseScale gives the scale at which sides of so many AP would most likely be decided in a day.
func adviseScale(m *rules.MassBattle, attacker, defender int) explain.Sum {
	smaller := min(attacker, defender)
	if smaller <= m.ScaleAdviceOver {
		return explain.Of("as written, for a smaller side of up to "+explain.Number(m.ScaleAdviceOver)+" AP", 1)
	}
	label := "the smaller side's " + explain.Number(smaller) + " AP / " + explain.Number(m.ScaleAdviceAim)
	return explain.Of(label, explain.DivRound(smaller, m.ScaleAdviceAim)).Clamp(1, maxScale)
}

// AdvisedScale is the scale that Muster advises for the two sides, by the AP that they would start with as written.
func (p *Plan) AdvisedScale(m PlanInputs) explain.Sum {
	sides := p.openingAt(m, 1).Sides
	return adviseScale(m.Rules.Mass, sides[Attacker].StartAP.Total(), sides[Defender].StartAP.Total())
}

// StartingScale is the scale that the battle would begin with: the GM's own figure, or else what the switch gives.
func (p *Plan) StartingScale(m PlanInputs) int {
	switch {
	case p.Scale > 0:
		return p.Scale
	case p.Rules(m).Switches.Has(rules.ScaleAsWritten):
		return 1
	}
	return p.AdvisedScale(m).Total()
}

// AdvisedScale is the scale that Muster advises for the AP that the two sides have in a position.
func (p Position) AdvisedScale() explain.Sum {
	return adviseScale(p.Rules, p.Sides[Attacker].AP, p.Sides[Defender].AP)
}

// ScaleNote is a sentence that names each scale that a battle has been fought at. It is empty if all was as written.
func (b *Battle) ScaleNote(log []*Entry) string {
	var scales []string
	for _, e := range log {
		if e.Record != nil {
			scales = append(scales, explain.Number(e.Record.From.Scale))
		}
	}
	scales = slices.Compact(append(scales, explain.Number(b.Plan.Scale)))
	if slices.Equal(scales, []string{"1"}) {
		return ""
	}
	return "Fought at scale " + strings.Join(scales, " and then ") + ", which is Muster's addition."
}
