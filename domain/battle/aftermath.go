package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Aftermath is the reckoning of a battle that is over. Its Result follows from
// the battle, the decisions and the answers, and is worked out again whenever
// one of them changes; no die is rolled twice.
type Aftermath struct {
	Decisions Decisions    `json:"decisions,omitzero"`
	Answers   []ask.Answer `json:"answers,omitempty"`
	Result    *Result      `json:"result,omitempty"`
}

// Decisions are the GM's part in the aftermath.
type Decisions struct {
	Sides [2]SideDecisions `json:"sides"`
	// LeftBehind are captured though still on their feet; Freed are captives
	// whom their victorious side got back.
	LeftBehind []entity.ID `json:"left_behind,omitempty"`
	Freed      []entity.ID `json:"freed,omitempty"`
	XP         []Bonus     `json:"xp,omitempty"`
}

// SideDecisions are the decisions about one side.
type SideDecisions struct {
	WoundedTaken bool `json:"wounded_taken,omitempty"`
	// CapFoes limits the side's tally of foes to the enemy's losses.
	CapFoes bool `json:"cap_foes,omitempty"`
	// Troops, if set, are the GM's own casualty figures.
	Troops []Troop `json:"troops,omitempty"`
}

// Bonus is the GM's change to a character's XP.
type Bonus struct {
	Hero entity.ID `json:"hero"`
	XP   int       `json:"xp"`
}

func (d Decisions) clone() Decisions {
	d.LeftBehind, d.Freed, d.XP = slices.Clone(d.LeftBehind), slices.Clone(d.Freed), slices.Clone(d.XP)
	for s := range d.Sides {
		d.Sides[s].Troops = slices.Clone(d.Sides[s].Troops)
	}
	return d
}

// Result is what the battle cost and what it earned.
type Result struct {
	Sides  [2]Toll      `json:"sides"`
	Awards []Award      `json:"awards,omitempty"`
	Rolls  []ask.Answer `json:"rolls,omitempty"`
}

// Toll is one side's casualties.
type Toll struct {
	Troops []Troop `json:"troops,omitempty"`
	// AP is the whole side counted in Army Points rather than men.
	AP      Troop  `json:"ap"`
	Working string `json:"working"`
}

// Men adds the units up.
func (t Toll) Men() Troop {
	var all Troop
	for _, u := range t.Troops {
		all.Started, all.StartAP = all.Started+u.Started, all.StartAP+u.StartAP
		all.Dead, all.Wounded, all.Captured = all.Dead+u.Dead, all.Wounded+u.Wounded, all.Captured+u.Captured
	}
	return all
}

// Toll counts a side's casualties as they stand, with the GM's decisions.
func (b *Battle) Toll(s Side) Toll {
	r, decided := b.State.Sides[s], b.Aftermath.Decisions.Sides[s]
	r.Troops = slices.Clone(r.Troops)
	working := fmt.Sprintf("%s of %s AP lost is %s of %s, and %d%% of those are only wounded.", explain.Number(r.lostAP()),
		explain.Number(r.DawnAP), explain.Number(r.fallen()), army.Men(r.fit()), b.woundedPercent(s))
	if b.State.Day > 1 {
		working = "On the last day, " + working + " Earlier days' losses are added."
	}
	r.countLosses(b.woundedPercent(s))
	toll := Toll{Troops: r.Troops, Working: working, AP: Troop{Started: b.Fielded(s), Dead: r.DeadAP, Wounded: r.WoundedAP}}
	switch {
	case decided.Troops != nil:
		toll.Troops, toll.Working = decided.Troops, "The GM has edited these figures."
		men := toll.Men()
		ap := spread(toll.AP.Started, []int{men.Dead, men.Wounded, men.Captured, men.Fit()})
		toll.AP.Dead, toll.AP.Wounded, toll.AP.Captured = ap[0], ap[1], ap[2]
	case decided.WoundedTaken:
		for i, t := range toll.Troops {
			toll.Troops[i].Wounded, toll.Troops[i].Captured = 0, t.Wounded
		}
		toll.AP.Wounded, toll.AP.Captured = 0, toll.AP.Wounded
	}
	return toll
}

// Conclude ends the battle with the day just fought, and calls for the aftermath.
func (b *Battle) Conclude() error {
	if err := b.expectLull(); err != nil {
		return err
	}
	b.Phase, b.Pending = Reckoning, &PendingProcedure{Procedure: rout}
	b.record(Entry{Kind: Happened, Text: b.Verdict()})
	return nil
}

// rout has those in support of a beaten army roll once, as if retreating.
func (b *Battle) rout(t *ask.Transcript) error {
	e := Entry{Kind: Happened, Text: "The rout reaches those in support."}
	err := ask.Each(len(b.State.Heroes), func(i int) error {
		h := &b.State.Heroes[i]
		if h.Role != Support || h.Condition != Present || !b.State.lost(h.Side) {
			return nil
		}
		deed, err := b.rollDeed(h, retreating, nil, t)
		e.Lines = append(e.Lines, deed.String())
		return err
	})
	if e.Rolls = t.Answers(); err == nil && len(e.Lines) > 0 {
		b.record(e)
	}
	return err
}

func (b *Battle) reckon(t *ask.Transcript) error {
	result := &Result{Sides: [2]Toll{b.Toll(Attacker), b.Toll(Defender)}, Awards: make([]Award, len(b.State.Heroes))}
	foes := b.foesCredited()
	if err := ask.Each(len(b.State.Heroes), func(i int) (err error) {
		result.Awards[i], err = b.award(&b.State.Heroes[i], foes[i], t)
		return err
	}); err != nil {
		return err
	}
	result.Rolls = t.Answers()
	b.Aftermath.Result, b.Aftermath.Answers = result, t.Pending().Answers
	return nil
}

// Boast warns when a side's characters claim more common foes than the enemy lost men.
func (b *Battle) Boast(s Side) string {
	claimed, lost := total(b.foesClaimed(s)), b.menLost(s.Enemy())
	if claimed <= lost {
		return ""
	}
	return fmt.Sprintf("The %s's characters claim %s, but the enemy lost %s.", s, explain.Count(claimed, "foe", "foes"), army.Men(lost))
}

func (b *Battle) menLost(s Side) int {
	men := b.Toll(s).Men()
	return men.Started - men.Fit()
}

func (b *Battle) foesClaimed(s Side) []int {
	foes := make([]int, len(b.State.Heroes))
	for i, h := range b.State.Heroes {
		if h.Side == s {
			foes[i] = h.Foes
		}
	}
	return foes
}

// foesCredited gives each character's common foes after any cap.
func (b *Battle) foesCredited() []int {
	credited := make([]int, len(b.State.Heroes))
	for _, s := range Sides() {
		foes := b.foesClaimed(s)
		if lost := b.menLost(s.Enemy()); b.Aftermath.Decisions.Sides[s].CapFoes && total(foes) > lost {
			foes = spread(lost, foes)
		}
		for i, n := range foes {
			credited[i] += n
		}
	}
	return credited
}

// Close marks the aftermath as applied, which can happen only once.
func (b *Battle) Close() error {
	if err := entity.FirstError(b.expect(Reckoning), b.expectNoQuestion()); err != nil {
		return err
	}
	b.Phase, b.Aftermath.Answers = Closed, nil
	b.log(Entry{Kind: Happened, Text: "The aftermath is applied to the roster and the armies.", Rolls: b.Aftermath.Result.Rolls})
	return nil
}
