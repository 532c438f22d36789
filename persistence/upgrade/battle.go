package upgrade

import (
	"encoding/json"
	"regexp"
	"strings"
)

// These match the words in which format 1 told of a roll on Battle Honours that gave a distinction, and of one on Captured!.
var (
	oldDistinction = regexp.MustCompile(`(?i)(high )?honours from the commander`)
	oldCaptivity   = regexp.MustCompile(`^Captured \(rolled [^)]*\)(?: and|,) (.*?)(?: at [\d,]+ gp)?(?: \(\d+ damage\))?\.$`)
)

// battle gives a battle no passages for the players, and reads each award's distinctions and captivity from its words.
func battle(_ Campaign, row Row) error {
	row["passages"] = json.RawMessage("{}")
	return edit(row, "aftermath", func(aftermath *Row) error {
		return edit(*aftermath, "result", func(result *Row) error {
			return edit(*result, "awards", func(awards *[]Row) error {
				for _, award := range *awards {
					if err := addFactsOfAward(award); err != nil {
						return err
					}
				}
				return nil
			})
		})
	})
}

func addFactsOfAward(award Row) error {
	old, err := read[struct {
		Honours []string `json:"honours"`
		Fate    string   `json:"fate"`
	}](award)
	if err != nil {
		return err
	}
	if found := oldCaptivity.FindStringSubmatch(old.Fate); found != nil {
		if err := write(award, "captivity", found[1]); err != nil {
			return err
		}
	}
	var distinctions []string
	for _, honour := range old.Honours {
		if found := oldDistinction.FindString(honour); found != "" {
			distinctions = append(distinctions, strings.ToLower(found))
		}
	}
	if distinctions == nil {
		return nil
	}
	return write(award, "distinctions", distinctions)
}
