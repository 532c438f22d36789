package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
)

// BattleDie is the die that each side rolls in a turn.
const BattleDie = 100

// Turn is the record of one battle turn.
type Turn struct {
	// Outcome is how the day stood after the turn, and From how it stood before the dice fell.
	Outcome     Outcome      `json:"outcome"`
	From        Position     `json:"from"`
	Sides       [2]SideTurn  `json:"sides"`
	HeroResults []HeroResult `json:"deeds,omitempty"`
}

// SideTurn is how one side did in a turn.
type SideTurn struct {
	Order Order `json:"order"`
	// Total is the d100 and its modifiers.
	Total  explain.Sum `json:"total"`
	Thrown bool        `json:"thrown,omitempty"`
	Rally  *Rally      `json:"rally,omitempty"`
	Loss   explain.Sum `json:"loss,omitempty"`
}

// Lead is how far a side's total was above the enemy's; 0 is a deadlock.
func (t *Turn) Lead(s Side) int { return t.Sides[s].Total.Total() - t.Sides[s.Enemy()].Total.Total() }

// Winner is the side with the higher total. In a deadlock, won is false.
func (t *Turn) Winner() (winner Side, won bool) {
	if t.Lead(Attacker) > 0 {
		return Attacker, true
	}
	return Defender, t.Lead(Defender) > 0
}

// playTurn plays one turn: orders, the battle rolls, rallies and losses, and then each character's result.
func (b *Battle) playTurn(t *ask.Transcript) error {
	if err := b.expectTurn(); err != nil {
		return err
	}
	before := b.State.clone()
	turn := &Turn{From: b.Position()}
	// A stored turn has no rules, and this one must read the same.
	turn.From.Rules = nil
	for _, step := range []func(*Turn, *ask.Transcript) error{b.settleOrders, b.rollTotals, b.takeLosses} {
		if err := step(turn, t); err != nil {
			return err
		}
	}
	deeds, err := b.rollHeroResults(turn, t)
	if err != nil {
		return err
	}
	b.State.endTurn(b.Rules, turn.Lead(Attacker), [2]Order{turn.Sides[Attacker].Order, turn.Sides[Defender].Order})
	turn.Outcome = b.State.Outcome
	for _, s := range Sides() {
		b.State.Sides[s].Orders.expire()
	}
	b.record(Entry{Kind: TurnEntry, Text: b.headline(turn), Rolls: t.Answers(), Events: deeds, Record: turn})
	b.Replay = &Replay{Before: before, Answers: t.Answers()}
	return nil
}

// bothSides runs each step for the attacker and then the defender, asking all their questions together.
func bothSides(steps ...func(Side) error) error {
	return ask.Each(len(steps), func(i int) error {
		return ask.Each(2, func(s int) error { return steps[i](Side(s)) })
	})
}

// sideDie asks for a side's roll, which is a player's to throw if a PC leads the side.
func (b *Battle) sideDie(s Side, key, what, hint string, d dice.Expr) ask.Question {
	leader := b.Leader(s)
	ledByPC := leader != nil && leader.Player
	return ask.Question{Key: s.String() + "/" + key, Who: b.ArmyName(s), What: what, Hint: hint, Dice: d, Player: ledByPC}
}

func (b *Battle) settleOrders(turn *Turn, t *ask.Transcript) error {
	return bothSides(func(s Side) (err error) {
		turn.Sides[s].Order, err = b.chooseOrder(s, t)
		return err
	})
}

// rollTotals rolls each side's d100 and adds its modifiers.
func (b *Battle) rollTotals(turn *Turn, t *ask.Transcript) error {
	err := bothSides(func(s Side) error {
		modifiers := b.modifiers(s, turn.Sides[s].Order)
		hint := ""
		if modifiers.Total() != 0 {
			hint = explain.Signed(modifiers.Total())
		}
		roll, err := t.AskOne(b.sideDie(s, "battle", "battle roll", hint, dice.D(BattleDie)))
		turn.Sides[s].Total = explain.Of("", roll.Total()).Join(modifiers)
		turn.Sides[s].Thrown = roll.Thrown
		return err
	})
	if err != nil {
		return err
	}
	attacker, defender := turn.Sides[Attacker].Total, turn.Sides[Defender].Total
	t.Note(fmt.Sprintf("%d against %d. %s", attacker.Total(), defender.Total(), b.headline(turn)))
	return nil
}

func (b *Battle) headline(turn *Turn) string {
	if winner, won := turn.Winner(); won {
		return b.ArmyName(winner) + " had the upper hand."
	}
	return "Deadlock."
}
