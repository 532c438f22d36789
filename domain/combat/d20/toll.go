package d20

import (
	"fmt"

	"muster/domain/roster"
	"muster/domain/rules"
)

// ApplyResults writes on a sheet what a fight did to the fighter. Damage and wounds are
// applied as a difference, so that changes made to the sheet meanwhile stand.
func (f *Fighter) ApplyResults(m *rules.Melee, c *roster.Character) {
	c.HP = min(max(c.HP+f.HP-f.StartHP, m.DeadAt), c.MaxHP)
	c.DP = min(max(c.DP+f.DP-f.StartDP, 0), c.MaxDP)
	c.Wounds, c.Arms.Subdual = f.woundsOn(m, c.Wounds), max(c.Arms.Subdual+f.Subdual-f.StartSubdual, 0)
	if f.Main.Grip == Broken && c.Arms.Weapon == f.Main.Weapon.Name {
		c.Arms.LoseWeapon()
	}
	if f.Off.Grip == Broken && c.Arms.OffHand == f.Off.Weapon.Name {
		c.Arms.OffHand = ""
	}
	if f.Fate == Dead {
		c.Status, c.HP, c.Arms.Subdual = roster.Dead, min(c.HP, 0), 0
	}
}

// Taken is the damage that the fighter has taken in this fight.
func (f *Fighter) Taken() int { return f.StartHP - f.HP + f.StartDP - f.DP }

// Toll lists what the fight has cost the fighter in blood and weapons.
func (f *Fighter) Toll(m *rules.Melee) []string {
	lines := []string{"Unhurt."}
	if f.Taken() > 0 {
		lines = []string{fmt.Sprintf("Took %d damage, leaving %s.", f.Taken(), f.Health())}
	}
	for _, w := range f.Wounds(m) {
		lines = append(lines, Condition{ID: w.Condition, Stacks: w.Stacks}.Describe(m, 0)+".")
	}
	for _, h := range []Hand{f.Main, f.Off} {
		if h.Grip == Broken {
			lines = append(lines, "The "+h.Weapon.Name+" is broken.")
		}
	}
	return lines
}
