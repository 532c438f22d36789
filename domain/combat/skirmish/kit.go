package skirmish

import (
	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

// kit is what has been worked out about a fighter's arms and scores. A simulation keeps it for as long as its basis holds,
// and a told skirmish works everything out afresh.
type kit struct {
	basis          basis
	weapon, shield memo[struct{}, saga.Arm]
	available      memo[struct{}, []saga.Arm]
	meleeArms      memo[struct{}, []ask.Option]
	scores         memo[*saga.Arm, armScores]
	mostGroupBonus memo[struct{}, int]
	mountedBonus   memo[struct{}, int]
	soak           memo[string, explain.Sum]
	// The best ways to meet a blow, a blow while on a moving horse, and a missile.
	parry, parryAtSpeed, evasion memo[stance, defence]
	// spares are kits that have been rehearsed for other weapons in hand, and for a rider on foot. They are never edited.
	spares []kit
}

// basis is all that a kit depends on, of what a skirmish can change.
type basis struct {
	weapon, shield                             string
	mount                                      entity.ID
	gear, dropped, lost, damage, virtues, aged int
	raging                                     bool
}

// memo is the last answer to a question. The answer is never edited, so copies of a memo can share it.
type memo[K comparable, V any] struct {
	key   K
	value *V
}

func (m *memo[K, V]) get(key K, work func() V) *V {
	if m.value == nil || m.key != key {
		m.value = new(work())
		m.key = key
	}
	return m.value
}

// currentKit is the fighter's kit, emptied if its basis has changed.
func (f *Fighter) currentKit() *kit {
	if f.kit == nil {
		return new(kit)
	}
	now := basis{
		weapon: f.Weapon, shield: f.Shield, raging: f.Raging,
		gear: len(f.Profile.Gear), lost: len(f.Lost), virtues: len(f.Profile.Virtues), aged: len(f.Aged),
	}
	if f.Posture != crushed {
		now.mount = f.Mount
	}
	for _, item := range f.Dropped {
		now.dropped += 1 << (item % 32)
	}
	for _, item := range f.DamagedGear {
		now.damage += f.Profile.Gear[item].Damage
	}
	if f.kit.basis != now {
		f.kit.restart(now)
	}
	return f.kit
}

func (k *kit) restart(now basis) {
	spares := k.spares
	*k = kit{basis: now}
	for i := range spares {
		if spares[i].basis == now {
			*k = spares[i]
		}
	}
	k.spares = spares
}

// armScores are a fighter's scores with one weapon, before wounds and the situation count.
type armScores struct {
	initiative, damage explain.Sum
	// attack is by nobody, until a copy of it is thrown.
	attack           saga.Throw
	prowess, defense int
}

func (s *Skirmish) scores(f *Fighter, w *saga.Arm) *armScores {
	return f.currentKit().scores.get(w, func() armScores {
		body, shield := s.Body(f), s.shield(f)
		attack := body.WeaponThrow("Attack", body.Attack(*w, *shield), *w)
		attack.By = saga.Body{}
		return armScores{
			initiative: body.Initiative(*w), damage: body.Damage(*w), attack: attack,
			prowess: body.WeaponAbility(*w, *shield).Total(), defense: body.Defense(*w, *shield).Total(),
		}
	})
}
