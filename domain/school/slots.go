package school

import (
	"fmt"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// FreeSlots are the proficiency slots not yet spent.
func (p *Pupil) FreeSlots() explain.Sum {
	spent := map[Kind]int{}
	for _, s := range p.Studies {
		spent[s.Kind] += s.slots()
	}
	return p.Sheet.Slots(p.Rules.Characters).Add("on styles", -spent[Style]).Add("on passes", -spent[Pass])
}

// SlotWarning warns of more slots spent than the pupil has, or is empty. A monster's weapons need none.
func (p *Pupil) SlotWarning() string {
	short := -p.FreeSlots().Total()
	if short <= 0 || p.Sheet.Kind == roster.Monster {
		return ""
	}
	const advice = "Drop a proficiency, or set the free slots to 0 to let it stand."
	slots := explain.Count(short, "slot", "slots")
	return fmt.Sprintf("%s has spent %s more than class and level give. %s", p.Sheet.Name, slots, advice)
}

// SetFreeSlots has the GM say how many slots are free. Later levels add to that.
func (p *Pupil) SetFreeSlots(n int) error {
	p.Sheet.Arms.ExtraSlots += n - p.FreeSlots().Total()
	return entity.CheckRange("the free slots", n, 0, 99)
}

// slotRefusals refuses a pupil with no free slot, and says at which level the next comes.
func (p *Pupil) slotRefusals() Refusals {
	if p.FreeSlots().Total() > 0 {
		return nil
	}
	why := p.Sheet.Name + " has no free proficiency slot"
	later := p.copy()
	r := p.Rules.Characters
	for later.Sheet.Kind != roster.Monster && later.Sheet.NextClass(r).Level < roster.MaxLevel {
		level := later.Sheet.NextLevelName(r)
		later.Sheet.GainLevel(r)
		if later.FreeSlots().Total() > 0 {
			return refuse("No slot until "+level, "%s: the next comes at %s", why, level)
		}
	}
	return refuse("No free slot", "%s: give them one on the sheet", why)
}

// ensureFreeSlot adds a slot if none is free, which follows when the GM has overruled the lack of one.
func (p *Pupil) ensureFreeSlot() { p.Sheet.Arms.ExtraSlots += max(1-p.FreeSlots().Total(), 0) }
