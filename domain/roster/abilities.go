package roster

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

const (
	maxScore            = 25
	exceptionalStrength = 18
)

// Abilities are the six scores.
type Abilities struct {
	Str int `json:"Str"`
	// StrPercent is exceptional Strength: 1 to 100 with a Strength of 18, else 0.
	StrPercent int `json:"StrPercent"`
	Dex        int `json:"Dex"`
	Con        int `json:"Con"`
	Int        int `json:"Int"`
	Wis        int `json:"Wis"`
	Cha        int `json:"Cha"`
}

// Strength writes the score as "16", "18/76" or "18/00".
func (a Abilities) Strength() string {
	if a.StrPercent == 0 {
		return strconv.Itoa(a.Str)
	}
	return fmt.Sprintf("%d/%02d", a.Str, a.StrPercent%100)
}

// SetStrength reads the score as Strength writes it.
func (a *Abilities) SetStrength(text string) error {
	score, percent, hasPercent := strings.Cut(entity.Tidy(text), "/")
	str, err := entity.ReadNumber(score)
	if err != nil {
		return entity.Refuse(entity.ErrNotANumber, "%q is not a Strength: write it as 16 or 18/76", text)
	}
	extra := 0
	if hasPercent {
		extra, err = entity.ReadNumber(percent)
		if strings.TrimSpace(percent) == "00" {
			extra = 100
		}
		if err != nil || extra < 1 || extra > 100 {
			return entity.Refuse(entity.ErrOutOfRange, "exceptional Strength runs from 18/01 to 18/00, not %s", text)
		}
	}
	a.Str, a.StrPercent = str, extra
	return nil
}

func (a Abilities) check() error {
	if a.StrPercent != 0 && a.Str != exceptionalStrength {
		return errors.New("only a Strength of 18 can be exceptional")
	}
	return entity.FirstError(
		entity.CheckRange("Strength", a.Str, 1, maxScore),
		entity.CheckRange("exceptional Strength", a.StrPercent, 0, 100),
		entity.CheckRange("Dexterity", a.Dex, 1, maxScore),
		entity.CheckRange("Constitution", a.Con, 1, maxScore),
		entity.CheckRange("Intelligence", a.Int, 1, maxScore),
		entity.CheckRange("Wisdom", a.Wis, 1, maxScore),
		entity.CheckRange("Charisma", a.Cha, 1, maxScore),
	)
}

// AbilityNames lists the abilities as Score knows them.
func AbilityNames() []string { return []string{"STR", "DEX", "CON", "INT", "WIS", "CHA"} }

// Score reads an ability by its three letters, in any case.
func (a Abilities) Score(ability string) (int, error) {
	ability = strings.ToUpper(ability)
	if i := slices.Index(AbilityNames(), ability); i >= 0 {
		return []int{a.Str, a.Dex, a.Con, a.Int, a.Wis, a.Cha}[i], nil
	}
	return 0, entity.CheckOneOf("an ability", ability, AbilityNames()...)
}
