# The tools, as a model is shown them. Every byte is read at each of its turns, so say little.
#
# `fields` are fields of `message`, whose types they take. A value is a description, or
# the fields of a message in turn, with "_" for its own description. A name that ends in
# "!" is required. `own` are arguments that the protocol lacks, each with its choices.
# `also` are accepted and not shown. Any other argument is refused.

- name: start_combat
  description: >-
    Start a fight, which becomes the current one, and roll initiative. With neither scene, all are within reach.
    Survivors are kept as they end a fight or rest: omit party to bring them all, or list {id, zone_id} for each.
  message: StartCombatRequest
  also: [request_id, session_id, rng_seed, metadata, open_stats]
  fields:
    ruleset: "srd (5E, in feet; the default) or razor (Einsol's Razor, in metres)"
    party:
      _: Each has a template, a sheet under the ruleset's name, or the id of a kept member. Every sheet field is optional
      id!:
      name:
      zone_id: 'Needed with a scene: a zone id, or "col,row"'
      template: A monster id
      hp: If not full
      conditions:
      surprised:
      side: To make an ally or a third side
      srd:
        class:
        level:
        abilities: "Scores: str dex con int wis cha"
        hp_max:
        ac:
        speed:
        equipment: Weapon and item ids
        skills:
        spells:
        features:
      razor:
        level:
        abilities: "Scores: str agi end cog int cha"
        hp_max:
        armor_thp:
        arc: Arcane Points
        equipment: Weapon and item ids
        skills: Bonus by skill
        spells:
      orders:
        prompts: Stop to ask about each reaction
        reactions: >-
          {reaction_id, mode: armed|always|never|ask}. Ids: opportunity-attack; srd: a spell;
          razor: defense, counter, reflex-step, final-stand
    encounter!: Foes, written like party members
    grid_scene:
      _: 'Squares of 5 ft or 1 m. Cells are "col,row" from "0,0", or rectangles such as "2,3:5,7"'
      width!:
      height!:
      blocked_cells:
      difficult_cells:
      half_cover_cells:
      walls: "{from, to}: top left corners of cells"
      doors: "{id, from, to, open, locked}"
    scene_zones:
      zones: "{id, name}"
      edges: "{from, to, distance}"
    options:
      auto_monsters: The AI plays the encounter's turns unasked
    active_effects: "{effect_id, target_id, source_id, rounds_left}"
    house_rules: "srd: flanking, group_initiative, roll_monster_hp: true"
    razor: "{ambushers: a side that rolls for surprise}"

- name: get_combat
  description: "Recap a fight: what you have not been told, then the map and every creature's state."
  message: ListEventsRequest
  read_only: true
  fields:
    handle: Switches to another fight. Other tools use the current one
    after_seq: Tell again from after this event; 0 for all

- name: legal_actions
  description: List the intents that a creature can submit now, with targets and places, and why not the rest.
  message: LegalActionsRequest
  read_only: true
  also: [handle]
  fields:
    actor_id: By default, whose turn it is

- name: preview
  description: Tell an intent's chances, expected damage, path and area. Nothing is rolled or changed.
  message: PreviewRequest
  read_only: true
  also: [handle]
  fields:
    actor_id!:
    intent!: As in submit_player_intent

- name: submit_player_intent
  description: >-
    Have any creature do one thing on its turn. The turn lasts until pass or end_turn.
    Extra attacks are further intents. For what no rule covers, improvise, which asks you for a ruling.
  message: SubmitPlayerIntentRequest
  also: [handle, request_id]
  fields:
    actor_id!:
    intent!:
      intent_type!: >-
        attack, cast_spell, use_item, move, hide, disengage, grapple, improvise, flee, pass; srd: use_feature, dash, dodge, shove, help, ready;
        razor: run, first_aid, overcome. legal_actions has the rest
      target_id:
      target_ids: For several targets, darts or rays
      target_zone_id: Where to move, or to aim an area
      weapon_id: By default, the best
      spell_id:
      slot_level:
      item_id:
      feature_id:
      option:
      skill:
      text: What is improvised
      trigger: "For ready: {type: comes_within|moves|attacks|casts, distance}"
      readied: "For ready: an intent"
      end_turn:

- name: answer_prompt
  description: Answer the open prompt, which holds up the fight.
  message: AnswerPromptRequest
  also: [handle, request_id]
  fields:
    actor_id!:
    prompt_id!:
    option_id: By default, the prompt's own

- name: advance_monster_turn
  description: Have the AI play the rest of the current turn, even a party member's.
  message: AdvanceMonsterTurnRequest
  also: [handle, request_id]
  fields:
    actor_id: Refused unless it is this creature's turn

- name: submit_gm_commands
  description: "Act as the GM, outside the turn order: all commands or none. Prefer dice to an amount."
  message: SubmitGmCommandsRequest
  also: [handle, request_id]
  fields:
    commands!:
      _: Each has one key
      damage: '{target_id, dice: "2d6+1" or amount, damage_type}'
      heal: "{target_id, dice or amount, temporary}"
      add_condition: "{target_id, condition, source_id, rounds}"
      remove_condition: "{target_id, condition}"
      add_effect: "{effect_id, target_id, source_id, rounds_left}"
      remove_effect: "{id}"
      set_resource: "{target_id, resource_id: hp, a resource or an item, value}"
      revive: "{target_id, hp}"
      move: "{target_id, zone_id}"
      add_creature: "{encounter or party: a member}"
      remove_creature: "{target_id}"
      set_door: "{door_id, open}"
      trigger_ready: "{actor_id}"
      rule: "{ruling_id, text}: closes a ruling. Send its consequences with it"

- name: end_combat
  description: Stop the fight if it is still on, and tell its outcome.
  message: EndCombatRequest
  also: [handle, request_id]

- name: resolve_check
  description: Roll a check or save, in a fight or out of one. Give an ability, a skill or a defense.
  message: ResolveCheckRequest
  also: [request_id, session_id]
  fields:
    member!: "{id} of a creature in the fight or a kept member, or else a member as in start_combat"
    check!:
      ability: Such as str
      skill: Such as stealth
      dc:
      save: srd
      advantage: srd
      disadvantage: srd
      defense: "razor: fortitude, reflex or will"
      edges: razor
      hindrances: razor
    ruleset:
    active_effects: Out of a fight
    secret: Hidden from players

- name: resolve_rest
  description: Rest the kept party between fights, and keep it as it then is.
  message: ResolveShortRestRequest
  also: [request_id, session_id]
  own:
    rest!: [short, long]
  fields:
    party: Only these, as in start_combat
    ruleset:
    hit_dice: "Short: the most to spend, by member id. By default, enough to heal"
    razor: "{elapsed_hours before the rest, treatment: medical-care|hospital}"

- name: look_up_content
  description: Search the built-in content or, given an id, read one entry.
  message: SearchContentRequest
  read_only: true
  own:
    id:
  fields:
    ruleset: By default, the party's
    kind: "monster, spell, weapon, item, condition, effect; srd: class, feature; razor: injury"
    query: Words of a name
    page_token:

- name: roll_dice
  description: Roll n dice of d sides for each group, and add the modifier. For what no other tool rolls.
  message: RollDiceRequest
  fields:
    groups!:
      n!:
      d!:
    modifier:
