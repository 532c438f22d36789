package battle

import (
	"fmt"
	"strconv"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Leader is whoever commands a side, or nil.
func (b *Battle) Leader(s Side) *Hero {
	if h := b.Hero(b.State.Sides[s].Leader); h != nil && h.Condition == Present && h.Role == Leader {
		return h
	}
	return nil
}

// NeedsSuccessor reports whether a side has lost its leader and not yet named another.
func (b *Battle) NeedsSuccessor(s Side) bool {
	return b.State.Sides[s].Leader != 0 && b.Leader(s) == nil
}

// appoint puts a character in command, bringing them into the battle if need be.
func (b *Battle) appoint(s Side, c *roster.Character, r *rules.Characters) {
	if b.Hero(c.ID) == nil {
		h := newHero(c, s, r)
		h.CommandsOnly = true
		b.State.Heroes = append(b.State.Heroes, h)
	}
	b.promote(s, c.ID)
}

func (b *Battle) promote(s Side, id entity.ID) {
	if old := b.Hero(b.State.Sides[s].Leader); old != nil && old.Role == Leader {
		old.Role = Fighter
	}
	b.State.Sides[s].Leader = id
	if h := b.Hero(id); h != nil {
		h.Role = Leader
		h.HasLed = true
	}
}

// nameSuccessor asks who takes command of a side that has lost its leader,
// proposing the character of highest level who is still fighting.
func (b *Battle) nameSuccessor(s Side, t *ask.Transcript) error {
	if !b.NeedsSuccessor(s) {
		return nil
	}
	const nobody = "0"
	q := ask.Question{Key: s.String() + "/successor", Who: b.ArmyName(s), What: "who takes command?", Proposal: nobody}
	candidates := map[string]entity.ID{}
	highestLevel := -1
	for _, h := range b.State.Heroes {
		if h.Side != s || h.Condition != Present {
			continue
		}
		value := strconv.FormatInt(int64(h.ID), 10)
		candidates[value] = h.ID
		q.Options = append(q.Options, ask.Option{Value: value, Label: fmt.Sprintf("%s (CHA %d)", h.Name, h.Cha)})
		if h.Fights() && h.Level > highestLevel {
			q.Proposal = value
			highestLevel = h.Level
		}
	}
	q.Options = append(q.Options, ask.Option{Value: nobody, Label: "Nobody, so no more rallies"})
	former := b.Hero(b.State.Sides[s].Leader).Name
	t.Note(fmt.Sprintf("%s no longer leads %s.", former, b.ArmyName(s)))
	answer, err := t.AskOne(q)
	if err != nil {
		return err
	}
	b.promote(s, candidates[answer.Choice])
	text := fmt.Sprintf("With %s gone, %s leads %s.", former, b.leaderName(s), b.ArmyName(s))
	b.log(Entry{Kind: EventEntry, Text: text, Events: b.changeOfCommand(s)})
	return nil
}

// changeOfCommand is the event of a side's present leader taking command, if it has a leader.
func (b *Battle) changeOfCommand(s Side) []event.Event {
	h := b.Leader(s)
	if h == nil {
		return nil
	}
	return []event.Event{h.deed(TookCommand, event.Figures{SideFigure: int(s)})}
}

func (b *Battle) leaderName(s Side) string {
	if h := b.Leader(s); h != nil {
		return h.Name
	}
	return "nobody"
}
