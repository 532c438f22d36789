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

// looseValue is a figure that Foundry stores as a number, a string, null, or an object with a value.
type looseValue string

func (l *looseValue) UnmarshalJSON(data []byte) error {
	var boxed struct{ Value looseValue }
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(l))
	case '{':
		err := json.Unmarshal(data, &boxed)
		*l = boxed.Value
		return err
	case 'n', '[':
	default:
		*l = looseValue(strings.TrimSuffix(string(data), ".0"))
	}
	return nil
}

func (l looseValue) text() string { return strings.TrimSpace(string(l)) }

// listLength is the length of a list that Foundry stores as an array, or as an object with numbers for keys.
type listLength int

func (l *listLength) UnmarshalJSON(data []byte) error {
	var list []json.RawMessage
	var numbered map[string]json.RawMessage
	if json.Unmarshal(data, &list) != nil {
		if err := json.Unmarshal(data, &numbered); err != nil {
			return err
		}
	}
	*l = listLength(len(list) + len(numbered))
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
	Abilities  map[string]struct{ Value, Percent looseValue }
	Saves      map[string]looseValue
	Attributes struct {
		AC, THACO, Size looseValue
		HP              struct{ Value, Max looseValue }
	}
	Details                                           struct{ Alignment, XP, Biography looseValue }
	Currency                                          struct{ GP looseValue }
	XP, HitDice, Damage, NumberAttacks                looseValue
	SpecialAttacks, SpecialDefenses, Morale, Treasure looseValue
}

type item struct {
	Name, Type string
	System     struct {
		Active, XP, Quantity looseValue
		Advancement          listLength
		Location             struct{ State string }
		Protection           struct {
			Type         string
			AC, Modifier looseValue
		}
		Attack struct{ MagicBonus looseValue }
	}
}

const notAnActor = "it is neither a Foundry actor nor a campaign that Muster exported"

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
			return nil, explainJSONError(text, err, a)
		}
		actors = append(actors, a)
		if len(actors) > maxRows {
			return nil, fmt.Errorf("it has more than the limit of %s actors", explain.Number(maxRows))
		}
	}
	if _, err := decoder.Token(); list && err != nil || !list && !errors.Is(err, io.EOF) {
		return nil, explainJSONError(text, cmp.Or(err, io.EOF), actor{})
	}
	if len(actors) == 0 {
		return nil, errors.New(notAnActor)
	}
	if why := actors[0].whyUnreadable(); len(actors) == 1 && why != "" {
		return nil, errors.New(why)
	}
	return actors, nil
}

func explainJSONError(text string, err error, a actor) error {
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		if why := a.whyUnreadable(); why != "" {
			return errors.New(why)
		}
		return fmt.Errorf("%s of %s is %s, which Foundry does not write there", wrong.Field, importplan.Quote(a.Name), wrong.Value)
	}
	// Unlike a decoder's, this error counts from the start of the text.
	err = json.Unmarshal([]byte(text), new(json.RawMessage))
	if broken, is := errors.AsType[*json.SyntaxError](err); is && strings.HasPrefix(broken.Error(), "invalid") {
		return fmt.Errorf("its JSON is broken at line %d: %w", 1+strings.Count(text[:broken.Offset], "\n"), broken)
	}
	return errors.New("its JSON is cut short")
}

// whyUnreadable says why the actor cannot be read, if it cannot.
func (a actor) whyUnreadable() string {
	system := cmp.Or(a.Stats.SystemID, a.Flags.ExportSource.System)
	switch {
	case system != "" && system != "ars" && system != "osric":
		return fmt.Sprintf("it is from Foundry's %s system, and only the Advanced Roleplay System is read",
			importplan.Quote(system))
	case a.Name == "" && a.Type == "character":
		return "the actor has no name"
	case a.Name == "" || a.Type == "":
		return notAnActor
	case a.Type != "character" && a.Type != "npc":
		return fmt.Sprintf("%s is a Foundry %s, not a character or an NPC", importplan.Quote(a.Name), importplan.Quote(a.Type))
	}
	return ""
}

var markup = regexp.MustCompile(`<[^>]*>`)

func (a actor) record(r *rules.Set, i int) importplan.Record {
	record := importplan.Record{Place: "actor " + strconv.Itoa(i+1), Kind: roster.PC, Origin: importplan.FromActor}
	record.Skip = a.whyUnreadable()
	if a.Type == "npc" {
		record.Kind = roster.NPC
	}
	system := a.System
	record.Add(importplan.Name, a.Name)
	for _, f := range importplan.Abilities {
		// A monster's scores are left at 0.
		if score := system.Abilities[strings.ToLower(string(f))].Value.text(); score != "0" {
			record.Add(f, score)
		}
	}
	if str := system.Abilities["str"]; str.Value == "18" {
		record.Add(importplan.StrPercent, str.Percent.text())
	}
	if hp := system.Attributes.HP; hp.Max != "" && hp.Max != "0" {
		record.Add(importplan.MaxHP, hp.Max.text())
		record.Add(importplan.HP, hp.Value.text())
	}
	record.Add(importplan.THAC0, system.Attributes.THACO.text())
	if saves := system.Saves; saves["death"] != "" {
		record.Add(importplan.Saves, fmt.Sprintf("%s/%s/%s/%s/%s",
			saves["death"], saves["petrification"], saves["rod"], saves["breath"], saves["spell"]))
	}
	record.Add(importplan.HitDice, system.HitDice.text())
	record.Add(importplan.Damage, system.Damage.text())
	record.Add(importplan.Attacks, system.NumberAttacks.text())
	record.Add(importplan.Size, system.Attributes.Size.text())
	record.Add(importplan.XP, importplan.BaseXP(cmp.Or(system.Details.XP, system.XP).text()))
	record.Add(importplan.Gold, system.Currency.GP.text())
	record.Add(importplan.Notes, entity.Tidy(html.UnescapeString(markup.ReplaceAllString(system.Details.Biography.text(), " "))))
	addRemark(&record, "Alignment", strings.ToUpper(system.Details.Alignment.text()))
	addRemark(&record, "Special attacks", system.SpecialAttacks.text())
	addRemark(&record, "Special defences", system.SpecialDefenses.text())
	addRemark(&record, "Morale", system.Morale.text())
	addRemark(&record, "Treasure", system.Treasure.text())
	a.readItems(r, &record)
	return record
}

func addRemark(record *importplan.Record, heading, text string) {
	if text != "" {
		record.Cells = append(record.Cells, importplan.Cell{Heading: heading, Text: text})
	}
}
