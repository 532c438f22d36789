package upgrade

import (
	"bytes"
	"encoding/json"
	"slices"
)

// melee gives a melee no dueling rules, since format 1 stored none, and moves each fighter's silver to the weapon.
func melee(_ Campaign, row Row) error {
	row["other_rule_set"] = json.RawMessage("null")
	return editStates(row, func(state *Row) error {
		return edit(*state, "fighters", func(fighters *[]Row) error {
			for _, fighter := range *fighters {
				if err := moveSilver(fighter); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// moveSilver marks the weapon that a fighter of format 1 names as silvered.
func moveSilver(fighter Row) error {
	silvered, has := fighter["silver"]
	if !has {
		return nil
	}
	delete(fighter, "silver")
	mark := func(hand *Row) error {
		old, err := read[struct {
			Weapon Row `json:"weapon"`
		}](*hand)
		if bytes.Equal(old.Weapon["name"], silvered) {
			(*hand)["silver"] = json.RawMessage("true")
		}
		return err
	}
	for _, hand := range []string{"main", "off", "butt"} {
		if err := edit(fighter, hand, mark); err != nil {
			return err
		}
	}
	return edit(fighter, "spare", func(belt *[]Row) error {
		for i := range *belt {
			if err := mark(&(*belt)[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

// duel gives a duel no OSRIC rules, and brings its states up to date.
func duel(_ Campaign, row Row) error {
	row["other_rule_set"] = json.RawMessage("null")
	old, err := read[struct {
		Setup struct {
			Sides [2]Row `json:"sides"`
		} `json:"setup"`
	}](row)
	if err != nil {
		return err
	}
	return editStates(row, func(state *Row) error { return duelState(*state, old.Setup.Sides) })
}

// editStates changes a fight's state, and the one that its last dice can be played again from.
func editStates(row Row, upgradeState func(*Row) error) error {
	if err := edit(row, "state", upgradeState); err != nil {
		return err
	}
	return edit(row, "replay", func(replay *Row) error {
		return edit(*replay, "before", func(before *Row) error { return edit(*before, "state", upgradeState) })
	})
}

// duelState makes a duelist's figures those of a fighter in any fight, and names the maker of each pass by id in place of side.
func duelState(state Row, entrants [2]Row) error {
	var ids [2]json.RawMessage
	err := edit(state, "fighters", func(fighters *[2]Row) error {
		for side, fighter := range fighters {
			ids[side] = fighter["id"]
			if save, has := entrants[side]["death_save"]; has && fighter != nil {
				fighter["death_save"] = save
			}
			if err := moveSilver(fighter); err != nil {
				return err
			}
			if weapon, has := fighter["wrecked"]; has {
				fighter["wrecked"] = slices.Concat([]byte("["), weapon, []byte("]"))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return edit(state, "used", func(uses *[]Row) error {
		for _, use := range slices.DeleteFunc(*uses, func(use Row) bool { return use == nil }) {
			use["user"] = ids[0]
			if string(use["by"]) == "1" {
				use["user"] = ids[1]
			}
			delete(use, "by")
		}
		return nil
	})
}

// edit changes a member of an object, if it has that member.
func edit[T any](object Row, key string, change func(*T) error) error {
	text, has := object[key]
	if !has {
		return nil
	}
	var value T
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	if err := change(&value); err != nil {
		return err
	}
	return write(object, key, value)
}
