package exchange

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// loose is a figure that Foundry stores as a number, a string, null, or an object with a value.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var boxed struct{ Value loose }
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(l))
	case '{':
		err := json.Unmarshal(data, &boxed)
		*l = boxed.Value
		return err
	case 'n', '[':
	default:
		*l = loose(strings.TrimSuffix(string(data), ".0"))
	}
	return nil
}

func (l loose) text() string { return strings.TrimSpace(string(l)) }

// several is a list that Foundry stores as an array, or as an object with numbers for keys.
type several int

func (s *several) UnmarshalJSON(data []byte) error {
	var list []json.RawMessage
	var numbered map[string]json.RawMessage
	if json.Unmarshal(data, &list) != nil {
		if err := json.Unmarshal(data, &numbered); err != nil {
			return err
		}
	}
	*s = several(len(list) + len(numbered))
	return nil
}

// actor is what Muster reads of an actor of Foundry's Advanced Roleplay System.
type actor struct {
	Name, Type string
	System     actorSystem
	Items      []item
	Stats      struct{ SystemID string } `json:"_stats"`
	Flags      struct{ ExportSource struct{ System string } }
}

type actorSystem struct {
	Abilities  map[string]struct{ Value, Percent loose }
	Saves      map[string]loose
	Attributes struct {
		AC, THACO, Size loose
		HP              struct{ Value, Max loose }
	}
	Details                                           struct{ Alignment, XP, Biography loose }
	Currency                                          struct{ GP loose }
	XP, HitDice, Damage, NumberAttacks                loose
	SpecialAttacks, SpecialDefenses, Morale, Treasure loose
}

type item struct {
	Name, Type string
	System     struct {
		Active, XP, Quantity loose
		Advancement          several
		Location             struct{ State string }
		Protection           struct {
			Type         string
			AC, Modifier loose
		}
		Attack struct{ MagicBonus loose }
	}
}

// readActors reads one actor, a list of them, or one after another as a compendium keeps them.
func readActors(text string) ([]actor, error) {
	var actors []actor
	decoder := json.NewDecoder(strings.NewReader(text))
	list := strings.HasPrefix(strings.TrimSpace(text), "[")
	if list {
		_, _ = decoder.Token() // the bracket
	}
	for decoder.More() {
		var a actor
		if err := decoder.Decode(&a); err != nil {
			return nil, jsonFault(text, err, a)
		}
		if actors = append(actors, a); len(actors) > maxRows {
			return nil, fmt.Errorf("it has more than the limit of %s actors", explain.Number(maxRows))
		}
	}
	if _, err := decoder.Token(); list && err != nil || !list && !errors.Is(err, io.EOF) {
		return nil, jsonFault(text, cmp.Or(err, io.EOF), actor{})
	}
	if len(actors) == 0 || len(actors) == 1 && actors[0].refusal() != "" {
		return nil, errors.New(append(actors, actor{})[0].refusal())
	}
	return actors, nil
}

func jsonFault(text string, err error, a actor) error {
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		if why := a.refusal(); why != "" {
			return errors.New(why)
		}
		return fmt.Errorf("%s of %s is %s, which Foundry does not write there", wrong.Field, importplan.Quote(a.Name), wrong.Value)
	}
	// Unlike a decoder's, this error counts from the start of the text.
	if broken, is := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); is && strings.HasPrefix(broken.Error(), "invalid") {
		return fmt.Errorf("its JSON is broken at line %d: %w", 1+strings.Count(text[:broken.Offset], "\n"), broken)
	}
	return errors.New("its JSON is cut short")
}

// refusal says why the actor cannot be read, if it cannot.
func (a actor) refusal() string {
	system := cmp.Or(a.Stats.SystemID, a.Flags.ExportSource.System)
	switch {
	case system != "" && system != "ars" && system != "osric":
		return fmt.Sprintf("it is from Foundry's %s system, and only the Advanced Roleplay System is read", importplan.Quote(system))
	case a.Name == "" && a.Type == "character":
		return "the actor has no name"
	case a.Name == "" || a.Type == "":
		return "it is neither a Foundry actor nor a campaign that Muster exported"
	case a.Type != "character" && a.Type != "npc":
		return fmt.Sprintf("%s is a Foundry %s, not a character or an NPC", importplan.Quote(a.Name), importplan.Quote(a.Type))
	}
	return ""
}

var markup = regexp.MustCompile(`<[^>]*>`)

func (a actor) record(r *rules.Set, i int) importplan.Record {
	record := importplan.Record{Place: "actor " + strconv.Itoa(i+1), Kind: string(roster.PC), Skip: a.refusal()}
	if a.Type == "npc" {
		record.Kind = string(roster.NPC)
	}
	s := a.System
	record.Add(importplan.Name, a.Name)
	for _, f := range []importplan.Field{importplan.Str, importplan.Dex, importplan.Con, importplan.Int, importplan.Wis, importplan.Cha} {
		// A monster's scores are left at 0.
		if score := s.Abilities[strings.ToLower(string(f))].Value.text(); score != "0" {
			record.Add(f, score)
		}
	}
	if str := s.Abilities["str"]; str.Value == "18" {
		record.Add(importplan.StrPercent, str.Percent.text())
	}
	if hp := s.Attributes.HP; hp.Max != "" && hp.Max != "0" {
		record.Add(importplan.MaxHP, hp.Max.text())
		record.Add(importplan.HP, hp.Value.text())
	}
	record.Add(importplan.THAC0, s.Attributes.THACO.text())
	if s.Saves["death"] != "" {
		record.Add(importplan.Saves, fmt.Sprintf("%s/%s/%s/%s/%s", s.Saves["death"], s.Saves["petrification"], s.Saves["rod"], s.Saves["breath"], s.Saves["spell"]))
	}
	record.Add(importplan.HitDice, s.HitDice.text())
	record.Add(importplan.Damage, s.Damage.text())
	record.Add(importplan.Attacks, s.NumberAttacks.text())
	record.Add(importplan.Size, s.Attributes.Size.text())
	record.Add(importplan.XP, perHitPoint.ReplaceAllString(cmp.Or(s.Details.XP, s.XP).text(), ""))
	record.Add(importplan.Gold, s.Currency.GP.text())
	record.Add(importplan.Notes, entity.Tidy(html.UnescapeString(markup.ReplaceAllString(s.Details.Biography.text(), " "))))
	remark(&record, "Alignment", strings.ToUpper(s.Details.Alignment.text()))
	remark(&record, "Special attacks", s.SpecialAttacks.text())
	remark(&record, "Special defences", s.SpecialDefenses.text())
	remark(&record, "Morale", s.Morale.text())
	remark(&record, "Treasure", s.Treasure.text())
	a.readItems(r, &record)
	return record
}

func remark(record *importplan.Record, heading, text string) {
	if text != "" {
		record.Cells = append(record.Cells, importplan.Cell{Heading: heading, Text: text})
	}
}
