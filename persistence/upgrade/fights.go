package upgrade

import (
	"encoding/json"
	"slices"
)

// melee gives a melee no dueling rules, since format 1 stored none.
func melee(_ Campaign, row Row) error {
	row["other_rule_set"] = json.RawMessage("null")
	return nil
}

// duel gives a duel no OSRIC rules, and brings up to date its state and the one that its last dice can be played again from.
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
	upgradeState := func(state *Row) error { return duelState(*state, old.Setup.Sides) }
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
