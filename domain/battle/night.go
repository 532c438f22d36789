package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// Night is what happens between two days of a battle.
type Night struct {
	// Reinforcements have a nil Army for a side that gets none. An Army with
	// no id is a body of men made up for the occasion.
	Reinforcements [2]army.Force
	Healing        []Healing
	// Scale, unless 0, is the scale from the morning on.
	Scale int
}

// Healing is a character's hit points and defence pool by morning.
type Healing struct {
	Hero   entity.ID
	HP, DP int
}

// CheckNextDay refuses a battle that cannot go on tomorrow.
func (b *Battle) CheckNextDay() error {
	if err := b.expectDayOver(); err != nil {
		return err
	}
	for _, s := range Sides() {
		if b.State.Sides[s].AP == 0 {
			return entity.Refuse(ErrForbidden, "%s has no AP left to fight another day", b.ArmyName(s))
		}
	}
	return nil
}

// Nights counts the nights that the battle has been fought through.
func (b *Battle) Nights() int { return max(b.State.Day-1, 0) }

// ReturningAP is the AP that a side's lightly wounded bring back by morning.
func (b *Battle) ReturningAP(s Side) explain.Sum {
	lost := b.State.Sides[s].lostAP()
	wounded := explain.DivUp(lost*b.woundedPercent(s), 100)
	return explain.Of("lost today", lost).AdjustTo("dead", wounded).AdjustTo("too badly hurt", b.returningShare(wounded))
}

func (b *Battle) returningShare(wounded int) int {
	return explain.DivUp(wounded*b.Rules.WoundedReturn, 100)
}

// NextDay passes the night and opens another day.
func (b *Battle) NextDay(n Night) error {
	if err := b.CheckNextDay(); err != nil {
		return err
	}
	e := Entry{Kind: DawnEntry}
	for _, s := range Sides() {
		morning := explain.Of("at nightfall", b.State.Sides[s].AP).Add("wounded returning", b.returnWounded(s))
		if f := n.Reinforcements[s]; f.Army != nil {
			ap, err := b.reinforce(s, f)
			if err != nil {
				return err
			}
			morning = morning.Add("from "+f.Army.Name, ap)
			e.Events = append(e.Events, announce(Reinforced, event.Figures{SideFigure: int(s)}))
		}
		side := &b.State.Sides[s]
		side.AP = morning.Total()
		side.DawnAP = side.AP
		side.Demoralised = false
		side.Orders.expire()
		e.Lines = append(e.Lines, fmt.Sprintf("%s: %s AP.", b.ArmyName(s), morning))
	}
	for _, healing := range n.Healing {
		lines, err := b.heal(healing)
		if err != nil {
			return err
		}
		e.Lines = append(e.Lines, lines...)
	}
	if n.Scale != 0 && n.Scale != b.Plan.Scale {
		if err := CheckScale(n.Scale); err != nil {
			return err
		}
		e.Lines = append(e.Lines, fmt.Sprintf("The scale changes from %d to %d.", b.Plan.Scale, n.Scale))
		b.Plan.Scale = n.Scale
	}
	b.State.startDay()
	e.Events = slices.Insert(e.Events, 0, announce(Dawned, event.Figures{DayFigure: b.State.Day}))
	e.Text = b.Sentence(TrueNames, e.Events...)
	b.record(e)
	return nil
}

func (s *State) startDay() {
	s.Day++
	s.Turn = 0
	s.Deadlocks = 0
	s.Outcome, s.Ending = Ongoing, ""
	for i := range s.Heroes {
		h := &s.Heroes[i]
		h.LastStance, h.Streak = "", 0
		h.Challenged = false
	}
}

// returnWounded counts a side's losses for the day and returns some of the wounded to
// the ranks. It gives the AP that they bring.
func (b *Battle) returnWounded(s Side) int {
	side := &b.State.Sides[s]
	woundedAP, wounded := side.countLosses(b.woundedPercent(s))
	for i, men := range explain.Apportion(b.returningShare(explain.Total(wounded)), wounded) {
		side.Troops[i].Wounded -= men
	}
	back := b.returningShare(woundedAP)
	side.WoundedAP -= back
	return back
}

// reinforce adds a force's units and casters. The army keeps its own leader.
func (b *Battle) reinforce(s Side, f army.Force) (ap int, err error) {
	side := &b.State.Sides[s]
	if f.Army.ID != 0 {
		if b.HasArmy(f.Army.ID) {
			return 0, entity.Refuse(ErrForbidden, "%s is already in the battle", f.Army.Name)
		}
		side.Allies = append(side.Allies, f.Army.ID)
	}
	f.Leader = nil
	if f.Headcount() == 0 {
		return 0, fmt.Errorf("%s has nobody fit to fight", f.Army.Name)
	}
	ap = f.Points(b.Rules).Total()
	side.Troops = append(side.Troops, troopsOf(f.Units, b.Rules)...)
	side.Casters += len(f.Army.Casters)
	side.Reinforced += ap
	return ap, nil
}

func (b *Battle) heal(to Healing) ([]string, error) {
	h, err := b.findHero(to.Hero)
	if err != nil || to.HP == h.HP && to.DP == h.DP {
		return nil, err
	}
	if h.Condition != Present {
		return nil, h.errOutOfBattle()
	}
	if err := entity.FirstError(
		entity.CheckRange(h.Name+"'s hit points", to.HP, h.HP, h.MaxHP),
		entity.CheckRange(h.Name+"'s defence pool", to.DP, h.DP, h.MaxDP),
	); err != nil {
		return nil, err
	}
	h.HP, h.DP = to.HP, to.DP
	return []string{fmt.Sprintf("%s is healed to %s.", h.Name, h.Health())}, nil
}

// Undecided reports whether the day has ended with both sides in the field, so
// that a parley or a withdrawal can end the battle.
func (b *Battle) Undecided() bool {
	return b.Phase == Fighting && (b.State.Outcome == Nightfall || b.State.Ending == deadlock)
}

// Parley ends an undecided battle in a draw.
func (b *Battle) Parley() error { return b.endByNight(Draw, parley) }

// SlipAway ends an undecided battle with one side leaving the field to the other.
func (b *Battle) SlipAway(s Side) error { return b.endByNight(victory(s.Enemy()), withdrew) }

func (b *Battle) endByNight(o Outcome, how Ending) error {
	if err := b.expectDayOver(); err != nil {
		return err
	}
	if !b.Undecided() {
		return entity.Refuse(ErrForbidden, "the battle is already decided: %s", b.Verdict())
	}
	b.State.Outcome, b.State.Ending = o, how
	return b.Conclude()
}
