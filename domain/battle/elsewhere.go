package battle

import (
	"cmp"
	"fmt"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Has reports whether a character has taken the field in the battle.
func (b *Battle) Has(character entity.ID) bool { return b.Hero(character) != nil }

// Harm is what the battle itself has done to one of its characters.
func (b *Battle) Harm(character entity.ID) roster.Harm {
	h := b.Hero(character)
	harm := roster.Harm{HP: h.StartHP - h.HP, DP: h.StartDP - h.DP}
	switch h.ownCondition() {
	case Killed:
		harm.Status = roster.Dead
	case Captured:
		harm.Status = roster.Captive
	}
	return harm
}

// SettleWounds notes that a character's wounds so far are now on their sheet, so that the aftermath leaves them out.
func (b *Battle) SettleWounds(character entity.ID) {
	h := b.Hero(character)
	h.StartHP, h.StartDP = h.HP, h.DP
	b.Replay = nil
}

// Follow brings the battle's characters up to date with what has befallen them elsewhere, and reports whether any changed.
// outside gives a sheet as it would stand but for this battle.
func (b *Battle) Follow(outside func(entity.ID) *roster.Character) (changed bool) {
	for i := range b.State.Heroes {
		h := &b.State.Heroes[i]
		sheet := outside(h.ID)
		if sheet == nil || h.ownCondition() == Killed {
			continue
		}
		was := *h
		h.follow(sheet)
		if h.Condition != was.Condition {
			entry := b.entryOf(EventEntry, h.deed(conditionEvents[h.Condition], nil))
			entry.Lines = []string{"This follows from the sheet, or from a fight."}
			b.log(entry)
			b.dropChallengeOf(h)
		}
		if h.Condition != was.Condition || h.OwnCondition != was.OwnCondition || h.Health() != was.Health() {
			changed = true
			h.LastEvent = b.newsOf(h, &was)
		}
	}
	if changed {
		b.Replay = nil
		b.Aftermath.Result = nil
	}
	return changed
}

// awayFates tell how a character came out of the battle, if something outside it decided that.
var awayFates = map[Condition]string{
	Captured: "Taken prisoner away from the ranks.",
	Killed:   "Died away from the ranks.",
	down:     "Too badly hurt to see it through.",
	absent:   "Left before the end.",
}

// newsOf is the last thing to have befallen a character who has just followed their sheet.
func (b *Battle) newsOf(h, was *Hero) string {
	switch {
	case h.Condition != was.Condition:
		return b.Phrase(TrueNames, h.deed(conditionEvents[h.Condition], nil))
	case h.HP+h.DP < was.HP+was.DP:
		return "hurt away from the ranks"
	case h.HP+h.DP > was.HP+was.DP:
		return "healed away from the ranks"
	}
	return was.LastEvent
}

// ownCondition is the character's condition as the battle alone has left it.
func (h *Hero) ownCondition() Condition { return cmp.Or(h.OwnCondition, h.Condition) }

// follow takes the figures of a sheet, less the battle's own wounds. The starting figures move too, so that
// their difference from the present ones remains those wounds.
func (h *Hero) follow(sheet *roster.Character) {
	lostHP, lostDP := h.StartHP-h.HP, h.StartDP-h.DP
	h.MaxHP, h.MaxDP = sheet.MaxHP, sheet.MaxDP
	h.HP = min(max(sheet.HP-lostHP, 0), h.MaxHP)
	h.DP = min(max(sheet.DP-lostDP, 0), h.MaxDP)
	own := h.ownCondition()
	h.Condition = own
	switch {
	case sheet.Status == roster.Dead:
		h.Condition = Killed
		h.HP = 0
	case own != Present:
	case sheet.Status == roster.Captive:
		h.Condition = Captured
	case sheet.Status == roster.Retired:
		h.Condition = absent
	case h.HP == 0:
		h.Condition = down
	}
	h.StartHP, h.StartDP = h.HP+lostHP, h.DP+lostDP
	h.OwnCondition = ""
	if h.Condition != own {
		h.OwnCondition = own
	}
}

// dropChallengeOf calls off a challenge that waits for an answer, if the character is a party to it.
func (b *Battle) dropChallengeOf(h *Hero) {
	if p := b.Pending; p != nil && p.Procedure == challengeProcedure && (p.Hero == h.ID || p.Foe == h.ID) {
		b.Pending = nil
	}
}

// errOutElsewhere refuses to change in the battle what did not happen in it.
func (h *Hero) errOutElsewhere() error {
	const format = "%s is %s by what happened outside the battle: change that first, on the sheet or in the fight"
	return entity.Refuse(ErrForbidden, format, h.Name, h.Condition)
}

// FollowUnits notes the men whom each unit has lost elsewhere since it took the field, and reports whether that has changed.
func (b *Battle) FollowUnits(units entity.Table[army.Unit]) (changed bool) {
	for _, s := range Sides() {
		troops := b.State.Sides[s].Troops
		for i, t := range troops {
			if u := units.Get(t.Unit); u != nil {
				troops[i].Missing = max(t.Started-u.Present, 0)
				changed = changed || troops[i].Missing != t.Missing
			}
		}
	}
	if changed {
		b.Replay = nil
		b.Aftermath.Result = nil
	}
	return changed
}

// limitToMenLeft cuts a side's casualties to the men whom its units still have, and says so if it has to.
func (r *SideState) limitToMenLeft(casualties []Troop) (limited []Troop, working string) {
	for i, t := range casualties {
		left := t.Started - r.Troops[i].Missing
		if t.Lost() > left {
			working += fmt.Sprintf(" %s has only %s left to lose.", t.Name, army.CountMen(left))
			t.Dead = min(t.Dead, left)
			t.Captured = min(t.Captured, left-t.Dead)
			t.Wounded = left - t.Dead - t.Captured
		}
		limited = append(limited, t)
	}
	return limited, working
}
