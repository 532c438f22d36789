package duel

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
)

// NextAttacker is the side whose attack comes next, if the duel waits on one.
func (d *Duel) NextAttacker() (s Side, due bool) {
	if d.Pending == nil || !d.attackDue() {
		return 0, false
	}
	return d.State.Queue[0].Side, true
}

func (d *Duel) attackDue() bool { return d.Stage == striking && len(d.State.Queue) > 0 }

// ForecastAttack plays the next attack on a copy of the duel, with the real procedure,
// but needs only those dice that decide its Stroke.
func (d *Duel) ForecastAttack(t *ask.Transcript) (d20.Stroke, error) {
	if !d.attackDue() {
		return d20.Stroke{}, nil
	}
	a := d.newAction(t)
	a.Forecast = &d20.Forecast{By: d.Fighter(d.State.Queue[0].Side).ID}
	a.playNextAttack()
	if a.Forecast.Known {
		return a.Forecast.Stroke, nil
	}
	return d20.Stroke{}, a.Err
}

// GuessErrors counts the steps by which a guess can be wrong, none included.
func (d *Duel) GuessErrors() int {
	most := 0
	for _, to := range d.Rules.Positions {
		most = max(most, d.Rules.Positions[0].Steps(to))
	}
	return most + 1
}

// AtFirstAttack is the duel at a side's first attack of the round, were it to use the
// defence and attack of a plot, and were its guess so many steps wide of a foe
// who makes a plain attack and no defence. It reads nothing of either real
// plot. It is nil if the side would have no attack.
func (d *Duel) AtFirstAttack(s Side, p Plot, steps int) *Duel {
	limbs := d.plannedAttacks(s, p)
	if len(limbs) == 0 {
		return nil
	}
	form, _ := d.Rules.Attack(p.Attack)
	for _, guess := range d.Rules.Positions {
		for _, actual := range d.Rules.Positions {
			if guess.Steps(actual) != steps || slices.Contains(form.Beats, actual.Name) {
				continue
			}
			next := d.Clone()
			p.Position, p.Guess = guess.Name, guess.Name
			next.Fighter(s).Plot = &p
			next.Fighter(s.Foe()).Plot = &Plot{Position: actual.Name, Guess: actual.Name, Defence: d20.NoDefence, Attack: PlainAttack}
			next.Stage = striking
			next.Pending = nil
			next.State.Queue = nil
			for _, with := range limbs {
				next.State.Queue = append(next.State.Queue, QueuedAttack{Side: s, With: with})
			}
			return next
		}
	}
	return nil
}

// WithoutSecretPlots is a copy of the duel without the plots that are still secret, so that
// playing it out can give nothing away. Its own copies share what Muster works out about the matchup.
func (d *Duel) WithoutSecretPlots() *Duel {
	next := d.Clone()
	next.logged.Take()
	next.openPlaybook()
	if d.Stage == Plotting || d.Stage == reading || d.Stage == Adjusting {
		next.Stage = Plotting
		next.Pending = nil
		next.State.Reading = nil
		for _, s := range Sides() {
			next.Fighter(s).Plot = nil
			next.Fighter(s).withdrawMustersDeclaration()
		}
	}
	return next
}
