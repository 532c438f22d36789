package battle

import "fmt"

// DangersSince tells of each PC who has been lost, or brought to half their hit points or less, since the battle stood as before.
// They are the reasons for which playing several turns at once stops, so that the players can change their stances.
func (b *Battle) DangersSince(before *Battle) []string {
	var dangers []string
	for i := range b.State.Heroes {
		now := &b.State.Heroes[i]
		was := before.Hero(now.ID)
		switch {
		case !now.Player || was == nil || was.Condition != Present:
		case now.Condition != Present:
			dangers = append(dangers, fmt.Sprintf("%s is %s", now.Name, now.Condition))
		case now.isHalfSpent() && !was.isHalfSpent():
			dangers = append(dangers, fmt.Sprintf("%s is down to %d/%d hp", now.Name, now.HP, now.MaxHP))
		}
	}
	return dangers
}

func (h *Hero) isHalfSpent() bool { return 2*h.HP <= h.MaxHP }

// InPeril names the PCs who are about to fight another turn at half their hit points or less, in no careful stance.
func (b *Battle) InPeril() []string {
	if b.Phase != Fighting || b.State.Outcome != Ongoing {
		return nil
	}
	var names []string
	for _, h := range b.State.Heroes {
		isFighting := h.Condition == Present && h.Role != Support && !h.CommandsOnly
		isBold := h.Stance == Normal || h.Stance == Heroic
		if h.Player && isFighting && isBold && h.isHalfSpent() {
			names = append(names, h.Name)
		}
	}
	return names
}
