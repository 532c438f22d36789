package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/explain"
)

// takeLosses rolls the rallies and the desperate losses, and then settles each side's AP and morale.
func (b *Battle) takeLosses(turn *Turn, t *ask.Transcript) error {
	var desperateLoss [2]int
	rollRally := func(s Side) error { return b.rollRally(s, turn, t) }
	rollDesperateLoss := func(s Side) error {
		if turn.Sides[s].Order != Desperate {
			return nil
		}
		roll, err := t.AskOne(b.sideDie(s, "desperate", "desperate losses", "", b.Rules.DesperateLoss))
		desperateLoss[s] = roll.Total()
		return err
	}
	if err := bothSides(rollRally, rollDesperateLoss); err != nil {
		return err
	}
	for _, s := range Sides() {
		side := &b.State.Sides[s]
		rally := turn.Sides[s].Rally
		loss := turnLoss(turn.Lead(s), rally, desperateLoss[s], b.Plan.Scale).working(b.Plan.Scale)
		loss = loss.AdjustTo("more than were left", min(loss.Total(), side.AP))
		turn.Sides[s].Loss = loss
		side.AP -= loss.Total()
		side.Demoralised = isDemoralised(turn.Lead(s), rally)
	}
	t.Note(fmt.Sprintf("The attacker loses %s AP and the defender %s.",
		explain.Number(turn.Sides[Attacker].Loss.Total()), explain.Number(turn.Sides[Defender].Loss.Total())))
	return nil
}

// lossSteps is a side's loss after each step of the rule. The last is the AP that it loses.
type lossSteps struct{ gap, afterWin, afterRally, afterDesperate, scaled int }

// turnLoss works out what a turn costs a side: the gap between the totals, halved for the winner
// and again by a rally, plus any desperate loss, all times the scale. Halves round up.
func turnLoss(lead int, rally *Rally, desperateLoss, scale int) (loss lossSteps) {
	loss.gap = max(lead, -lead)
	loss.afterWin = loss.gap
	if lead > 0 {
		loss.afterWin = explain.DivUp(loss.gap, 2)
	}
	loss.afterRally = lossAfterRally(loss.afterWin, rally)
	loss.afterDesperate = loss.afterRally + desperateLoss
	loss.scaled = loss.afterDesperate * scale
	return loss
}

func (l lossSteps) working(scale int) explain.Sum {
	return explain.Sum{}.Add("gap", l.gap).AdjustTo("as winner", l.afterWin).AdjustTo("rallied", l.afterRally).
		AdjustTo("desperate", l.afterDesperate).AdjustTo(fmt.Sprintf("at scale %d", scale), l.scaled)
}
