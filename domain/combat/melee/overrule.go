package melee

import (
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Overrule sets a fighter's figures. One who rises or wakes takes a decided melee up again.
func (m *Melee) Overrule(id entity.ID, r d20.Ruling, why string) error {
	c, err := m.fighterForRuling(id, m.Running())
	if err != nil {
		return err
	}
	wasSpellbound := c.Fate.IsSpellbound()
	a := d20.NewGMAction(m.Rules.D20, m.State.Round)
	if err := a.Overrule(&c.Fighter, r); err != nil {
		return err
	}
	c.FollowConditions(m.Rules.D20)
	if (r.Rise || wasSpellbound && c.Fate == "") && m.Stage == Over {
		// The round in which the melee was decided has yet to come to its end.
		m.Stage = acting
		m.State.Outcome, m.State.Winner = Ongoing, 0
		m.State.Ordered = false
	}
	m.recheckBegunTurn(c)
	return m.logOverrule("The GM overrules the figures of "+c.Name+".", a.Lines, why)
}

func (m *Melee) logOverrule(text string, lines []string, why string) error {
	m.addEntry(combat.LogEntry{Text: text, Lines: lines, Note: why, Overruled: true})
	m.endBrokenHolds()
	m.endIfDecided()
	return entity.CheckText("a note", why)
}

// fighterForRuling finds a fighter for something that the GM does out of turn, if the stage is right for it.
func (m *Melee) fighterForRuling(id entity.ID, rightStage bool) (*Combatant, error) {
	if err := m.interrupt(rightStage); err != nil {
		return nil, err
	}
	if c := m.Fighter(id); c != nil {
		return c, nil
	}
	return nil, d20.Forbid("that character is not in %s", m.Name)
}

// Habits are how a fighter is run, which the GM can change at any time.
type Habits struct {
	// Auto has Muster choose their actions. Hoards keeps their shield back for a blow that would fell them.
	Auto, Hoards bool
	// Fanatic never yields unasked, and AsksFirst leaves the making of a pass to the GM.
	Fanatic, AsksFirst bool
	// Mount is what they ride, and Style the dueling style that they fight in.
	Mount, Style string
}

// Habits are the fighter's.
func (c *Combatant) Habits() Habits {
	return Habits{Auto: c.Auto, Hoards: c.Hoards, Fanatic: c.Fanatic, AsksFirst: c.AsksFirst, Mount: c.Mount, Style: c.Style}
}

// SetHabits changes how a fighter is run.
func (m *Melee) SetHabits(id entity.ID, h Habits) error {
	c, err := m.fighterForRuling(id, m.Fighting())
	if err != nil {
		return err
	}
	if h.Style != c.Style {
		if c.Tally.attacks() > 0 && m.Stage == acting {
			return d20.Forbid("%s has fought in one style this round, and can change it in the next", c.Name)
		}
		if err := c.ChangeStyle(m.Rules.Fencing, h.Style); err != nil {
			return err
		}
	}
	if h.Mount != c.Mount {
		change := c.Event(dismounted)
		if h.Mount != "" {
			horse, err := m.Rules.Mount(h.Mount)
			if err != nil {
				return err
			}
			h.Mount = horse.ID
			change = c.Event(mounted).About(explain.Lower(horse.Name))
		}
		m.logEvent(change)
	}
	c.Auto = h.Auto
	c.Hoards = h.Hoards
	c.Fanatic = h.Fanatic
	c.AsksFirst = h.AsksFirst
	c.Mount = h.Mount
	return nil
}

// recheckBegunTurn takes a turn that has come from someone whom the GM has just put out of action.
func (m *Melee) recheckBegunTurn(c *Combatant) {
	for i := range m.State.Queue {
		if turn := &m.State.Queue[i]; turn.Who == c.ID && turn.Begun {
			turn.Able = c.CanAct(m.Rules.D20)
		}
	}
}
