package phrase

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// specialisations are the words for each number of slots spent on one.
var specialisations = []string{"", "specialised", "double-specialised"}

// sheetWords is every word that has a meaning in a character's line.
type sheetWords struct {
	rules *rules.Set
	games combat.Games
	// kit has the weapons, armour and steeds, by the words that troops use for them, and the small words that link others.
	kit   *vocabulary
	facts bestiary.Index[func(*draft) error]
}

func newSheetWords(r *rules.Set, games combat.Games) *sheetWords {
	w := &sheetWords{rules: r, games: games, kit: newGrammar(r, new(bestiary.Book)), facts: bestiary.Index[func(*draft) error]{}}
	w.addFact(func(d *draft) { d.Sheet.Kind = roster.PC }, "pc")
	w.addFact(func(d *draft) { d.Sheet.Kind = roster.NPC }, "npc", "henchman", "hireling")
	w.addFact(func(d *draft) { d.Sheet.Kind = roster.Monster }, "monster")
	w.addFact(func(d *draft) { d.Sheet.Hidden = true }, "hidden")
	if games.PlaysD20() {
		w.addFact(func(d *draft) { d.Sheet.Arms.Natures = []rules.Nature{rules.Elf} }, "elf")
		w.addArms()
	}
	if games.Plays(combat.Saga) {
		w.addSaga()
	}
	return w
}

func (w *sheetWords) addFact(say func(*draft), names ...string) {
	w.facts.Add(func(d *draft) error {
		say(d)
		return nil
	}, names...)
}

func (w *sheetWords) addArms() {
	w.kit.addWeapons()
	w.kit.addArmour()
	w.kit.addSteeds()
	w.kit.addKit("", changeNothing, "iron-bossed shield", "small iron-bossed shield", "large iron-bossed shield")
	for _, class := range w.rules.Characters.Classes {
		w.kit.spellings = append(w.kit.spellings, entity.Fold(class.Name))
	}
	for _, skill := range w.rules.Characters.Skills {
		learn := func(d *draft) { d.Sheet.Arms.Skills = append(d.Sheet.Arms.Skills, skill) }
		w.addFact(learn, skill+" skill")
		// A cloak is more often a garment than a proficiency.
		if skill != "cloak" {
			w.addFact(learn, skill)
		}
	}
	for slots, name := range specialisations {
		w.addFact(func(d *draft) { d.specialise(slots) }, name, strings.Replace(name, "ised", "ized", 1))
	}
	w.addFact((*draft).useOffHand, "off-hand", "other hand", "left hand")
}

// addSaga adds the stock sheets. Beside another game, "archer" alone would be no reason to give someone a saga sheet.
func (w *sheetWords) addSaga() {
	w.addFact(func(d *draft) { d.HasSagaSheet = true }, "saga")
	for _, stock := range w.rules.Saga.Gear.Stock {
		start := func(d *draft) {
			d.HasSagaSheet = true
			d.Stock = stock.Name
			if stock.Horse {
				d.Sheet.Kind = roster.Monster
			}
		}
		w.addFact(start, "saga "+stock.Name)
		if !w.games.PlaysD20() {
			w.addFact(start, stock.Name)
		}
	}
}

// next reads the longest piece with which a text begins, and gives its length as its end. It is notKnown if there is none.
func (w *sheetWords) next(text string, beginsLine bool) piece {
	if match := quoted.FindStringSubmatch(text); match != nil {
		words := match[1] + match[2]
		end := len(strings.TrimRight(match[0], " ,:;"))
		return piece{role: quotation, text: entity.Tidy(words), end: end, say: func(d *draft) error { return d.note(words) }}
	}
	readings := []piece{{}, readGear(text), w.readSheetFigure(text), w.readFact(text), w.readKit(text)}
	if w.games.PlaysD20() {
		readings = append(readings, w.readClass(text), readLevelHitDiceOrDamage(text))
	}
	if w.games.PlaysD20() && !beginsLine {
		readings = append(readings, w.readInscribed(text))
	}
	return slices.MaxFunc(readings, func(a, b piece) int { return a.end - b.end })
}

// endsOfWords lists where each of a text's first few words ends, the last first.
func endsOfWords(text string) (ends []int) {
	words := word.FindAllStringIndex(text, mostWords)
	for i := len(words) - 1; i >= 0 && words[0][0] == 0; i-- {
		ends = append(ends, words[i][1])
	}
	return ends
}

func (w *sheetWords) readFact(text string) piece {
	for _, end := range endsOfWords(text) {
		if say, found := w.facts.Lookup(text[:end]); found {
			return piece{role: aFact, end: end, say: say}
		}
	}
	return piece{}
}

var gearLabel = regexp.MustCompile(`(?i)^(?:gear|items|pack|equipment) ?:(.*)`)

// readGear reads the rest of the line as things to own, whatever they are.
func readGear(text string) piece {
	match := gearLabel.FindStringSubmatch(text)
	if match == nil {
		return piece{}
	}
	return piece{role: aFact, end: len(text), say: func(d *draft) error { return d.pack(strings.Split(match[1], ",")) }}
}

var (
	beforeKit = regexp.MustCompile(`(?i)^(?:(\d{1,2}) ?x? )?(?:([+-]\d{1,4}) ?)?(silver(?:ed)? )?`)
	afterKit  = opening(` ?([+-]\d{1,4})| ?\(([+-]\d{1,4})\)`)
)

// readKit reads a small word, a steed, or a weapon, suit, shield or helm with any count and magic: "2 silver daggers +1".
func (w *sheetWords) readKit(text string) piece {
	before := beforeKit.FindStringSubmatch(text)
	count, plus, silver := cmp.Or(before[1], "1"), before[2], before[3]
	t := w.kit.longestKnown(text[len(before[0]):])
	end := len(before[0]) + t.end
	if before[0] == "" && t.is(filler, conjunction, article, riding, naming) {
		return piece{role: link, end: end}
	}
	if before[0] == "" && t.kind == steed && t.steed.Horse != "" {
		return piece{role: nameableKit, end: end, topic: "mount", say: func(d *draft) error { return d.ride(t.steed.Horse) }}
	}
	if t.kind != kit {
		return piece{}
	}
	var said Group
	t.say(&said)
	if before[0] == "" && (said.Unarmoured || said.noShield) {
		return piece{role: otherKit, end: end, topic: t.topic}
	}
	words := text[len(before[0]):end]
	if after := afterKit.FindStringSubmatch(text[end:]); after != nil && plus == "" {
		plus = after[2] + after[3]
		end += len(after[1])
	}
	item, err := roster.ReadItem(w.rules, silver+cmp.Or(t.weapon, said.Suit, said.vagueSuit, words)+" "+plus)
	if strings.EqualFold(words, "ring") || err == nil && item.Kind == roster.OtherItem {
		return piece{}
	}
	return kitPiece(item, end, func(d *draft) error { return entity.FirstError(err, d.own(item, count)) })
}

func kitPiece(item roster.Item, end int, say func(*draft) error) piece {
	if item.Kind == roster.WeaponItem {
		return piece{role: nameableKit, end: end, say: say}
	}
	return piece{role: otherKit, end: end, topic: string(item.Kind), say: say}
}

var inscribed = regexp.MustCompile(`^[^ ,;:()][^,;:()]* \(([^()]+)\)`)

// readInscribed reads an item with a title or a note, such as "Sting (short sword +2)" or "mace +1 (glows near orcs)".
func (w *sheetWords) readInscribed(text string) piece {
	match := inscribed.FindStringSubmatch(text)
	if match == nil || w.readFact(match[1]).end > 0 {
		return piece{}
	}
	item, err := roster.ReadItem(w.rules, match[0])
	// A title that begins as something else does, as in "thief 5 (rapier)", is none.
	isTitle := item.Title != "" && w.next(item.Title, true).role <= link && !strings.ContainsAny(item.Title, "0123456789")
	isNote := item.Note != "" && w.next(item.Note, true).role <= link
	if err != nil || !isTitle && !isNote {
		return piece{}
	}
	return kitPiece(item, len(match[0]), func(d *draft) error { return d.own(item, "1") })
}
