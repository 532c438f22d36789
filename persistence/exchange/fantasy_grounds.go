package exchange

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

var fantasyGroundsStart = regexp.MustCompile(`(?is)^\s*(?:<\?xml.*?\?>\s*)?(?:<!--.*?-->\s*)*<root[\s>]`)

// moduleData finds the data of a Fantasy Grounds module or, if it has none, its definition. It is nil for any other file.
func moduleData(data []byte) *zip.File {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil
	}
	for _, name := range []string{"db.xml", "common.xml", "client.xml", "definition.xml"} {
		isData := func(f *zip.File) bool { return strings.EqualFold(path.Base(f.Name), name) }
		if i := slices.IndexFunc(archive.File, isData); i >= 0 {
			return archive.File[i]
		}
	}
	return nil
}

// readModule unpacks a module's data, and none of its pictures. The zip reader refuses more bytes than the file claims.
func readModule(file *zip.File) ([]entry, error) {
	if file.UncompressedSize64 > maxFileSize {
		return nil, fmt.Errorf("its %s unpacks to more than the limit of %d MB", file.Name, maxFileSize/megabyte)
	}
	reader, err := file.Open()
	if err != nil {
		return nil, fmt.Errorf("the module is damaged: %w", err)
	}
	data, err := io.ReadAll(reader)
	if err := errors.Join(err, reader.Close()); err != nil {
		return nil, fmt.Errorf("the module is damaged: %w", err)
	}
	text, _, err := decode(data, "")
	if err != nil {
		return nil, err
	}
	return readFantasyGrounds(text)
}

func readFantasyGrounds(text string) ([]entry, error) {
	document, err := readXML(text)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for _, list := range []string{"npc", "reference.npcdata", "reference.npcs"} {
		entries = appendRecords(entries, document.at("root."+list), readGroundsNPC)
	}
	for _, list := range []string{"charsheet", "character", "pregencharsheet"} {
		entries = appendRecords(entries, document.at("root."+list), readGroundsCharacter)
	}
	return checkEntries(entries, "it is from Fantasy Grounds, but has no NPCs or characters")
}

// appendRecords adds whatever has a name, through any categories.
func appendRecords(entries []entry, t *tree, read func(*tree, *rules.Set, *importplan.Record)) []entry {
	if t.branch("name") == nil && t.branch("ac") == nil {
		for _, b := range t.all() {
			entries = appendRecords(entries, b, read)
		}
		return entries
	}
	e := entry{place: "record " + strconv.Itoa(len(entries)+1), name: t.text("name"), takesArmy: t.branch("classes") == nil}
	e.read = func(r *rules.Set, record *importplan.Record) { read(t, r, record) }
	if t.text("thaco", "hitDice", "combat.thaco.score") == "" && (t.text("hd") == "" || t.branch("cr") != nil) {
		e.skip = importplan.Quote(e.name) + " has no THAC0 or Hit Dice, so it is not from an AD&D ruleset of Fantasy Grounds"
	}
	return append(entries, e)
}

func readGroundsNPC(t *tree, _ *rules.Set, record *importplan.Record) {
	record.Add(importplan.HitDice, cmp.Or(t.unlessZero("hitDice"), t.text("hdtext", "hd", "hitDice")))
	if words := t.text("hdtext"); words != record.Text(importplan.HitDice) {
		addRemark(record, "Hit Dice in full", words)
	}
	record.Add(importplan.HP, t.unlessZero("hp"))
	record.Add(importplan.AC, t.text("ac", "actext"))
	if words := t.text("actext"); words != record.Text(importplan.AC) {
		addRemark(record, "AC in full", words)
	}
	record.Add(importplan.THAC0, t.unlessZero("thaco"))
	damage := t.text("damage")
	if !strings.ContainsAny(damage, "0123456789") {
		// "By weapon" leaves the dice to the list of weapons.
		record.Add(importplan.Damage, firstWeaponDamage(t.at("weaponlist")))
	}
	record.Add(importplan.Damage, damage)
	record.Add(importplan.Attacks, t.text("numberattacks"))
	record.Add(importplan.XP, t.unlessZero("xp"))
	record.Add(importplan.Size, t.text("size"))
	record.Add(importplan.Notes, t.text("text"))
	addLabelled(record, "Move", t.text("speed"))
	addLabelled(record, "Morale", t.text("morale"))
	addRemark(record, "Number appearing", t.text("numberappearing"))
	addRemark(record, "Special attacks", t.text("specialAttacks"))
	addRemark(record, "Special defences", t.text("specialDefense"))
	addRemark(record, "Treasure", t.text("treasure"))
	readGroundsScores(t, record)
}

func firstWeaponDamage(weapons *tree) string {
	for _, weapon := range weapons.all() {
		for _, damage := range weapon.at("damagelist").all() {
			// Several dice are listed one by one: "d4,d4".
			if dice := strings.ReplaceAll(damage.text("dice"), ",", "+"); dice != "" {
				return strings.TrimSuffix(fmt.Sprintf("%s%+d", dice, damage.number("bonus")), "+0")
			}
		}
	}
	return ""
}

func readGroundsScores(t *tree, record *importplan.Record) {
	for i, name := range []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"} {
		record.Add(importplan.Abilities[i], t.unlessZero("abilities."+name+".score"))
	}
	if record.Text(importplan.Str) == "18" {
		record.Add(importplan.StrPercent, t.unlessZero("abilities.strength.percent"))
	}
	addRemark(record, "Alignment", t.text("alignment"))
}

func readGroundsCharacter(t *tree, r *rules.Set, record *importplan.Record) {
	record.Kind = roster.PC
	record.Origin = importplan.FromActor
	var classes, xp []string
	for _, class := range t.at("classes").all() {
		classes = append(classes, class.text("name")+" "+class.text("level"))
		xp = append(xp, class.text("exp"))
	}
	record.Add(importplan.Class, strings.Join(classes, "/"))
	addClassXP(record, xp, t.unlessZero("exp"))
	if full := t.number("hp.total"); full > 0 {
		record.Add(importplan.HP, fmt.Sprintf("%d/%d", full-t.number("hp.wounds"), full))
	}
	record.Add(importplan.AC, t.text("defenses.ac.total"))
	record.Add(importplan.THAC0, t.unlessZero("combat.thaco.score"))
	addSaves(record, t.at("saves"), "death.score", "petrification.score", "rod.score", "breath.score", "spell.score")
	readGroundsPossessions(t, r, record)
	addRemark(record, "Race", t.text("race"))
	readGroundsScores(t, record)
}

func readGroundsPossessions(t *tree, r *rules.Set, record *importplan.Record) {
	const equipped = 2
	var owned belongings
	for _, item := range t.at("inventorylist").all() {
		if name := item.text("name"); name != "" {
			owned.add(knownItem(r, name, item.number("bonus")), item.number("count"), item.number("carried") == equipped)
		}
	}
	for _, slot := range t.at("coins").all() {
		if coin := coinCalled(slot.text("name")); coin != "" {
			owned.addCoins(coin, slot.number("amount"))
		}
	}
	owned.giveTo(r, record)
}
