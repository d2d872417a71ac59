openapi: 3.1.0
info:
  title: Sickbay
  version: 5.0.0
  description: 'Referees the medical hazards of star travel in Traveller. Every answer shows every die, and its seed replays it.


    While an answer has a `next`, post it to the same path. Then go on from `onward`.


    A GET is a quick check: it takes one character''s fields and the request''s other fields in the query, and answers as the POST would. A table
    takes a parameter for each entry, as in `dice.exit.timing=4` and `rulings.endurance_changes.12=-1`.


    A POST may have the request''s own fields in its query too, spelt the same way, and they replace those of the body. A dotted one replaces
    only its own key. A character''s fields stay in the body. These parameters are not listed below, since a generated client can set the body.


    Each field has one type here, so that clients can be generated. The service accepts more: a number as a seed, a bare number as a roll, and
    choices in any case. In a body, null means absent.


    With `format=text`, or `Accept: text/plain`, a procedure answers in plain text. That is for curl and the like, and is not listed below, because
    a generated client cannot read it. `format=report` gives the same words as JSON.


    The service also serves the referee''s page at `/`, a Foundry VTT module at `/foundry/module.json`, and Prometheus metrics at `/metrics`.


    Sickbay is an unofficial, non-commercial fan tool. Traveller belongs to Mongoose Publishing, whose fair use policy is at https://www.mongoosepublishing.com/pages/traveller-licensing'
servers: [{url: 'http://127.0.0.1:8000'}]
security: []
paths:
  /v1/jump-sickness:
    post:
      operationId: roll_jump_sickness
      tags: [Jump sickness]
      summary: Roll for jump sickness, on entering and leaving jump space
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JumpRequest'}
            example: {seed: beowulf, inaccuracy: 2, checks: [exit], characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: Jump sickness for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/JumpAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, jump, checks, seconds_before_emergence, at_seconds, results,
                  onward]
              examples: {answer: {$ref: '#/components/examples/roll_jump_sickness'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/JumpAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_roll_jump_sickness
      tags: [Jump sickness]
      summary: 'Roll for jump sickness, on entering and leaving jump space: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/inaccuracy'}
      - {$ref: '#/components/parameters/jump_roll'}
      - {$ref: '#/components/parameters/jump_effect'}
      - {$ref: '#/components/parameters/at_seconds'}
      - {$ref: '#/components/parameters/checks'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: Jump sickness for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/JumpAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, jump, checks, seconds_before_emergence, at_seconds, results,
                  onward]
              examples: {answer: {$ref: '#/components/examples/roll_jump_sickness'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/JumpAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/jump-sickness/odds:
    post:
      operationId: jump_sickness_odds
      tags: [Jump sickness]
      summary: Find the exact odds of jump sickness
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JumpRequest'}
            example: {seed: beowulf, inaccuracy: 2, checks: [exit], characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds of jump sickness for a roster.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JumpOdds'}
              examples: {answer: {$ref: '#/components/examples/jump_sickness_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_jump_sickness_odds
      tags: [Jump sickness]
      summary: 'Find the exact odds of jump sickness: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/inaccuracy'}
      - {$ref: '#/components/parameters/jump_roll'}
      - {$ref: '#/components/parameters/jump_effect'}
      - {$ref: '#/components/parameters/at_seconds'}
      - {$ref: '#/components/parameters/checks'}
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds of jump sickness for a roster.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JumpOdds'}
              examples: {answer: {$ref: '#/components/examples/jump_sickness_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/jump-sickness/task:
    post:
      operationId: roll_task
      tags: [Jump sickness]
      summary: Find the DM on one task while jump sick
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TaskRequest'}
            example: {seed: beowulf, level: 0, characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The penalty on one task, for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/TaskAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, level, task_number, results, onward]
              examples: {answer: {$ref: '#/components/examples/roll_task'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/TaskAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_roll_task
      tags: [Jump sickness]
      summary: 'Find the DM on one task while jump sick: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/level'}
      - {$ref: '#/components/parameters/task_number'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The penalty on one task, for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/TaskAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, level, task_number, results, onward]
              examples: {answer: {$ref: '#/components/examples/roll_task'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/TaskAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/misjump-sickness:
    post:
      operationId: roll_misjump_sickness
      tags: [Misjump sickness]
      summary: Roll some days of a misjump
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MisjumpRequest'}
            example: {seed: beowulf, target_number: 6, days_to_roll: 2, characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: Some days of a misjump, for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/MisjumpAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, stopped, first_day, exit_after_day, days, days_passed, next_target_number,
                  results, next, onward]
              examples: {answer: {$ref: '#/components/examples/roll_misjump_sickness'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/MisjumpAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_roll_misjump_sickness
      tags: [Misjump sickness]
      summary: 'Roll some days of a misjump: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/exit_after_day'}
      - {$ref: '#/components/parameters/first_day'}
      - {$ref: '#/components/parameters/target_number'}
      - {$ref: '#/components/parameters/days_to_roll'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: Some days of a misjump, for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/MisjumpAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, stopped, first_day, exit_after_day, days, days_passed, next_target_number,
                  results, next, onward]
              examples: {answer: {$ref: '#/components/examples/roll_misjump_sickness'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/MisjumpAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/misjump-sickness/odds:
    post:
      operationId: misjump_sickness_odds
      tags: [Misjump sickness]
      summary: Find the exact odds of a misjump, day by day
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MisjumpRequest'}
            example: {seed: beowulf, target_number: 6, days_to_roll: 2, characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds of misjump sickness for a roster.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MisjumpOdds'}
              examples: {answer: {$ref: '#/components/examples/misjump_sickness_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_misjump_sickness_odds
      tags: [Misjump sickness]
      summary: 'Find the exact odds of a misjump, day by day: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/exit_after_day'}
      - {$ref: '#/components/parameters/first_day'}
      - {$ref: '#/components/parameters/target_number'}
      - {$ref: '#/components/parameters/days_to_roll'}
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds of misjump sickness for a roster.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MisjumpOdds'}
              examples: {answer: {$ref: '#/components/examples/misjump_sickness_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/low-passage:
    post:
      operationId: roll_low_passage
      tags: [Low passage]
      summary: Revive people from low berths
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RevivalRequest'}
            example: {seed: beowulf, medic: {skill: 2, education: 9}, characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The revival of a roster's sleepers.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/RevivalAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, medic, sleepers_assumed, results, onward]
              examples: {answer: {$ref: '#/components/examples/roll_low_passage'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/RevivalAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_roll_low_passage
      tags: [Low passage]
      summary: 'Revive people from low berths: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/thaw'}
      - {$ref: '#/components/parameters/medic.id'}
      - {$ref: '#/components/parameters/medic.skill'}
      - {$ref: '#/components/parameters/medic.unskilled'}
      - {$ref: '#/components/parameters/medic.education'}
      - {$ref: '#/components/parameters/medic.intelligence'}
      - {$ref: '#/components/parameters/medic.difficulty'}
      - {$ref: '#/components/parameters/medic.dm'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The revival of a roster's sleepers.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/RevivalAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, medic, sleepers_assumed, results, onward]
              examples: {answer: {$ref: '#/components/examples/roll_low_passage'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/RevivalAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/low-passage/odds:
    post:
      operationId: low_passage_odds
      tags: [Low passage]
      summary: Find the exact odds of revival
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RevivalRequest'}
            example: {seed: beowulf, medic: {skill: 2, education: 9}, characters: [{name: Ana, upp: 787A96}]}
      parameters:
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds of revival for a roster.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RevivalOdds'}
              examples: {answer: {$ref: '#/components/examples/low_passage_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_low_passage_odds
      tags: [Low passage]
      summary: 'Find the exact odds of revival: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/thaw'}
      - {$ref: '#/components/parameters/medic.id'}
      - {$ref: '#/components/parameters/medic.skill'}
      - {$ref: '#/components/parameters/medic.unskilled'}
      - {$ref: '#/components/parameters/medic.education'}
      - {$ref: '#/components/parameters/medic.intelligence'}
      - {$ref: '#/components/parameters/medic.difficulty'}
      - {$ref: '#/components/parameters/medic.dm'}
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds of revival for a roster.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RevivalOdds'}
              examples: {answer: {$ref: '#/components/examples/low_passage_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/recovery:
    post:
      operationId: roll_recovery
      tags: [Recovery]
      summary: Pass some days in port, with surgery and care
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RecoveryRequest'}
            example: {seed: beowulf, days: 7, characters: [{name: Ana, upp: 787A96, chest_damage: 9, loss: 2}]}
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: Some days of recovery, for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/RecoveryAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, days, days_passed, medic, results, onward]
              examples: {answer: {$ref: '#/components/examples/roll_recovery'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/RecoveryAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_roll_recovery
      tags: [Recovery]
      summary: 'Pass some days in port, with surgery and care: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - name: loss
        in: query
        description: Points lost to misjump sickness. END + STR + DEX is fatal.
        required: false
        schema: {type: integer, minimum: 0, maximum: 99, default: 0}
        example: 2
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - name: chest_damage
        in: query
        description: Points of damage to the chest, from low berths.
        required: false
        schema: {type: integer, minimum: 0, maximum: 999, default: 0}
        example: 9
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - {$ref: '#/components/parameters/days'}
      - {$ref: '#/components/parameters/surgery'}
      - {$ref: '#/components/parameters/medic.id'}
      - name: medic.skill
        in: query
        description: The Medical skill of a medic who is not on the roster.
        required: false
        schema: {type: integer, minimum: 0, maximum: 20}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: Some days of recovery, for a roster.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/RecoveryAnswer'}]
                required: [seed, rulings, skipped, skipped_because, unused_dice, days, days_passed, medic, results, onward]
              examples: {answer: {$ref: '#/components/examples/roll_recovery'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/RecoveryAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/voyage:
    post:
      operationId: roll_voyage
      tags: [Voyage]
      summary: Play one jump, whole or by steps, with a medical log
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VoyageRequest'}
            example:
              seed: beowulf
              jump_roll: 7
              characters: [{name: Ana, upp: 787A96, medical_skill: 2}, {name: Colonist, endurance: 8, low_berth: true}]
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The legs of one jump, each as its own call would answer. A leg that this call did not play is null.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/VoyageAnswer'}]
                required: [seed, log, first_day, last_day, days_passed, entry, transit, misjump, exit, low_passage, revival_waited_seconds, no_revival_because,
                  stand_in, left_frozen, unused_dice, next, onward]
              examples: {answer: {$ref: '#/components/examples/roll_voyage'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/VoyageAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_roll_voyage
      tags: [Voyage]
      summary: 'Play one jump, whole or by steps, with a medical log: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - name: medical_skill
        in: query
        description: Lets a waking person attend revivals. 0 is a skill. Absent is untrained.
        required: false
        schema: {type: integer, minimum: 0, maximum: 20}
        example: 2
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - name: inaccuracy
        in: query
        description: 'Levels of inaccuracy: 8 or more is a misjump. Leave it out beside `jump_roll` or `jump_effect`. With none of them, it is
          0.'
        required: false
        schema: {type: integer, minimum: 0, maximum: 30}
      - name: jump_roll
        in: query
        description: 'Instead of `inaccuracy`: the ship''s jump roll in Mongoose''s first edition or Cepheus, where 8 or more is accurate and
          0 or less a misjump. For the second edition, use `jump_effect`.'
        required: false
        schema: {type: integer, minimum: -22, maximum: 99}
        example: 7
      - {$ref: '#/components/parameters/jump_effect'}
      - {$ref: '#/components/parameters/at_seconds'}
      - name: thaw
        in: query
        description: 'In a `next`: the ids of sleepers to revive now. The call then plays nothing else. An empty list is the same as absent.'
        required: false
        schema:
          type: array
          items: {description: An id., type: string, minLength: 1, maxLength: 128}
          maxItems: 2000
      - {$ref: '#/components/parameters/medic.id'}
      - name: medic.skill
        in: query
        description: An outsider's Medical skill. One who is not `unskilled` has 3 unless it is given.
        required: false
        schema: {type: integer, minimum: 0, maximum: 20}
      - {$ref: '#/components/parameters/medic.unskilled'}
      - name: medic.education
        in: query
        description: An outsider's EDU, which is otherwise 6.
        required: false
        schema: {type: integer, minimum: 0, maximum: 33}
      - {$ref: '#/components/parameters/medic.intelligence'}
      - {$ref: '#/components/parameters/medic.difficulty'}
      - {$ref: '#/components/parameters/medic.dm'}
      - name: exit_after_day
        in: query
        description: The last day of a misjump. Giving it makes the voyage one.
        required: false
        schema: {type: integer, minimum: 1, maximum: 99999}
      - name: target_number
        in: query
        description: The TN of `first_day`. Absent is 11 on day 1; a later day in jump requires it.
        required: false
        schema: {type: integer, minimum: -1000000, maximum: 1000000}
      - {$ref: '#/components/parameters/thaw_after_days'}
      - {$ref: '#/components/parameters/thaw_medic.id'}
      - {$ref: '#/components/parameters/thaw_medic.skill'}
      - {$ref: '#/components/parameters/thaw_medic.unskilled'}
      - {$ref: '#/components/parameters/thaw_medic.education'}
      - {$ref: '#/components/parameters/thaw_medic.intelligence'}
      - {$ref: '#/components/parameters/thaw_medic.difficulty'}
      - {$ref: '#/components/parameters/thaw_medic.dm'}
      - name: days_to_roll
        in: query
        description: 'Plays the voyage by steps: first the entry alone, and then this many days of a misjump in each call. A step stops at the
          exit. To play on to the end, leave this out.'
        required: false
        schema: {type: integer, minimum: 1, maximum: 365}
      - {$ref: '#/components/parameters/played'}
      - name: first_day
        in: query
        description: The next day of the misjump. Leave it as `next` has it.
        required: false
        schema: {type: integer, minimum: 1, maximum: 100000, default: 1}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The legs of one jump, each as its own call would answer. A leg that this call did not play is null.
          content:
            application/json:
              schema:
                allOf: [{$ref: '#/components/schemas/VoyageAnswer'}]
                required: [seed, log, first_day, last_day, days_passed, entry, transit, misjump, exit, low_passage, revival_waited_seconds, no_revival_because,
                  stand_in, left_frozen, unused_dice, next, onward]
              examples: {answer: {$ref: '#/components/examples/roll_voyage'}}
        '202':
          description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
          content: {application/json: {schema: {$ref: '#/components/schemas/VoyageAwaiting'}}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/voyage/odds:
    post:
      operationId: voyage_odds
      tags: [Voyage]
      summary: Find the exact odds to the end of a voyage, and for each exit that a misjump could have
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VoyageRequest'}
            example:
              seed: beowulf
              jump_roll: 7
              characters: [{name: Ana, upp: 787A96, medical_skill: 2}, {name: Colonist, endurance: 8, low_berth: true}]
      parameters:
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds from here to the end of a voyage. While a misjump's exit is undecided, only `by_exit_day` has any.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VoyageOdds'}
              examples: {answer: {$ref: '#/components/examples/voyage_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_voyage_odds
      tags: [Voyage]
      summary: 'Find the exact odds to the end of a voyage, and for each exit that a misjump could have: a quick check'
      parameters:
      - {$ref: '#/components/parameters/seed'}
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - name: medical_skill
        in: query
        description: Lets a waking person attend revivals. 0 is a skill. Absent is untrained.
        required: false
        schema: {type: integer, minimum: 0, maximum: 20}
        example: 2
      - {$ref: '#/components/parameters/loss'}
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - {$ref: '#/components/parameters/chest_damage'}
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/wait_for_players'}
      - name: inaccuracy
        in: query
        description: 'Levels of inaccuracy: 8 or more is a misjump. Leave it out beside `jump_roll` or `jump_effect`. With none of them, it is
          0.'
        required: false
        schema: {type: integer, minimum: 0, maximum: 30}
      - name: jump_roll
        in: query
        description: 'Instead of `inaccuracy`: the ship''s jump roll in Mongoose''s first edition or Cepheus, where 8 or more is accurate and
          0 or less a misjump. For the second edition, use `jump_effect`.'
        required: false
        schema: {type: integer, minimum: -22, maximum: 99}
        example: 7
      - {$ref: '#/components/parameters/jump_effect'}
      - {$ref: '#/components/parameters/at_seconds'}
      - name: thaw
        in: query
        description: 'In a `next`: the ids of sleepers to revive now. The call then plays nothing else. An empty list is the same as absent.'
        required: false
        schema:
          type: array
          items: {description: An id., type: string, minLength: 1, maxLength: 128}
          maxItems: 2000
      - {$ref: '#/components/parameters/medic.id'}
      - name: medic.skill
        in: query
        description: An outsider's Medical skill. One who is not `unskilled` has 3 unless it is given.
        required: false
        schema: {type: integer, minimum: 0, maximum: 20}
      - {$ref: '#/components/parameters/medic.unskilled'}
      - name: medic.education
        in: query
        description: An outsider's EDU, which is otherwise 6.
        required: false
        schema: {type: integer, minimum: 0, maximum: 33}
      - {$ref: '#/components/parameters/medic.intelligence'}
      - {$ref: '#/components/parameters/medic.difficulty'}
      - {$ref: '#/components/parameters/medic.dm'}
      - name: exit_after_day
        in: query
        description: The last day of a misjump. Giving it makes the voyage one.
        required: false
        schema: {type: integer, minimum: 1, maximum: 99999}
      - name: target_number
        in: query
        description: The TN of `first_day`. Absent is 11 on day 1; a later day in jump requires it.
        required: false
        schema: {type: integer, minimum: -1000000, maximum: 1000000}
      - {$ref: '#/components/parameters/thaw_after_days'}
      - {$ref: '#/components/parameters/thaw_medic.id'}
      - {$ref: '#/components/parameters/thaw_medic.skill'}
      - {$ref: '#/components/parameters/thaw_medic.unskilled'}
      - {$ref: '#/components/parameters/thaw_medic.education'}
      - {$ref: '#/components/parameters/thaw_medic.intelligence'}
      - {$ref: '#/components/parameters/thaw_medic.difficulty'}
      - {$ref: '#/components/parameters/thaw_medic.dm'}
      - name: days_to_roll
        in: query
        description: 'Plays the voyage by steps: first the entry alone, and then this many days of a misjump in each call. A step stops at the
          exit. To play on to the end, leave this out.'
        required: false
        schema: {type: integer, minimum: 1, maximum: 365}
      - {$ref: '#/components/parameters/played'}
      - name: first_day
        in: query
        description: The next day of the misjump. Leave it as `next` has it.
        required: false
        schema: {type: integer, minimum: 1, maximum: 100000, default: 1}
      - name: format
        in: query
        description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
        required: false
        schema: {type: string, enum: [json, report, discord]}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: The odds from here to the end of a voyage. While a misjump's exit is undecided, only `by_exit_day` has any.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VoyageOdds'}
              examples: {answer: {$ref: '#/components/examples/voyage_odds'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/status:
    post:
      operationId: get_status
      tags: [Rosters]
      summary: See how everyone is, without rolling
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/StatusRequest'}
            example: {seed: beowulf, characters: [{name: Ana, upp: 787A96, chest_damage: 4, loss: 1}]}
      parameters:
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: How everyone is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StatusAnswer'}
              examples: {answer: {$ref: '#/components/examples/get_status'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: quick_get_status
      tags: [Rosters]
      summary: 'See how everyone is, without rolling: a quick check'
      parameters:
      - name: seed
        in: query
        description: Passed over, since nothing is rolled.
        required: false
        schema: {type: string, minLength: 1, maxLength: 128}
        example: beowulf
      - {$ref: '#/components/parameters/id'}
      - {$ref: '#/components/parameters/name'}
      - {$ref: '#/components/parameters/count'}
      - {$ref: '#/components/parameters/upp'}
      - {$ref: '#/components/parameters/strength'}
      - {$ref: '#/components/parameters/dexterity'}
      - {$ref: '#/components/parameters/agility'}
      - {$ref: '#/components/parameters/endurance'}
      - {$ref: '#/components/parameters/constitution'}
      - {$ref: '#/components/parameters/intelligence'}
      - {$ref: '#/components/parameters/education'}
      - {$ref: '#/components/parameters/strength_damage'}
      - {$ref: '#/components/parameters/dexterity_damage'}
      - {$ref: '#/components/parameters/endurance_damage'}
      - {$ref: '#/components/parameters/susceptibility'}
      - {$ref: '#/components/parameters/sickness_dm'}
      - {$ref: '#/components/parameters/low_berth'}
      - {$ref: '#/components/parameters/stays_frozen'}
      - {$ref: '#/components/parameters/medical_skill'}
      - name: loss
        in: query
        description: Points lost to misjump sickness. END + STR + DEX is fatal.
        required: false
        schema: {type: integer, minimum: 0, maximum: 99, default: 0}
        example: 1
      - {$ref: '#/components/parameters/sick'}
      - {$ref: '#/components/parameters/overworked'}
      - {$ref: '#/components/parameters/rolls_own_dice'}
      - {$ref: '#/components/parameters/dead'}
      - name: chest_damage
        in: query
        description: Points of damage to the chest, from low berths.
        required: false
        schema: {type: integer, minimum: 0, maximum: 999, default: 0}
        example: 4
      - {$ref: '#/components/parameters/healing_delay_days'}
      - {$ref: '#/components/parameters/needs_surgery'}
      - {$ref: '#/components/parameters/skin_days'}
      - {$ref: '#/components/parameters/motor_days'}
      - {$ref: '#/components/parameters/rulings.characteristic_dm'}
      - {$ref: '#/components/parameters/rulings.confirm_catastrophe'}
      - {$ref: '#/components/parameters/rulings.revival'}
      - {$ref: '#/components/parameters/rulings.berth_damage'}
      - {$ref: '#/components/parameters/rulings.endurance_lines_removed'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/detail'}
      - {$ref: '#/components/parameters/audience'}
      - {$ref: '#/components/parameters/advice'}
      - {$ref: '#/components/parameters/group'}
      responses:
        '200':
          description: How everyone is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StatusAnswer'}
              examples: {answer: {$ref: '#/components/examples/get_status'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/characters:
    post:
      operationId: import_characters
      tags: [Rosters]
      summary: Turn a pasted list, a table or a generator's output into a roster
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string, description: 'A list or a table, as it was pasted or saved.'}
            example: 'Crew of the Beowulf

              Ana Reyes 787A96, Medic-2

              Bo Harper 665777

              '
          application/octet-stream:
            schema: {type: string, format: binary, description: 'The same, as a file. Some generated clients need this.'}
            example: 'Crew of the Beowulf

              Ana Reyes 787A96, Medic-2

              Bo Harper 665777

              '
      parameters: []
      responses:
        '200':
          description: A roster made from a list.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListedRoster'}
              examples: {answer: {$ref: '#/components/examples/import_characters'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/foundry/characters:
    post:
      operationId: import_foundry_actors
      tags: [Foundry VTT]
      summary: Turn twodsix or mgt2e actor exports into a roster
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {type: object, additionalProperties: true, description: What Export Data saves for an actor.}
              minItems: 1
              maxItems: 2000
              description: The actors. One may also be sent without the list.
            example:
            - _id: a1B2c3D4e5F6g7H8
              name: Ana
              type: traveller
              system: {characteristics: {endurance: {value: 7, damage: 2}, education: {value: 9}}}
              items: [{name: Medicine, type: skills, system: {value: 2}}]
      parameters: []
      responses:
        '200':
          description: A roster made from actors.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedRoster'}
              examples: {answer: {$ref: '#/components/examples/import_foundry_actors'}}
        '400': {$ref: '#/components/responses/Problem400'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/rules:
    get:
      operationId: get_rules
      tags: [Reference]
      summary: Read all the tables, rulings and credits
      parameters: []
      responses:
        '200':
          description: All the rules.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
              examples: {answer: {$ref: '#/components/examples/get_rules'}}
  /v1/rules/{procedure}:
    get:
      operationId: get_procedure_rules
      tags: [Reference]
      summary: Read the rules of one procedure
      parameters: [{$ref: '#/components/parameters/procedure'}]
      responses:
        '200':
          description: The rules of one procedure.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Procedure'}
              examples: {answer: {$ref: '#/components/examples/get_procedure_rules'}}
        '404': {$ref: '#/components/responses/Problem404'}
  /healthz:
    get:
      operationId: get_health
      tags: [Reference]
      summary: Check that the service is up
      parameters: []
      responses:
        '200':
          description: A sign of life.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              examples: {answer: {$ref: '#/components/examples/get_health'}}
  /v1:
    get:
      operationId: list_calls
      tags: [Reference]
      summary: List the calls, each with a curl command
      parameters:
      - name: format
        in: query
        description: Without this the answer is plain text, unless `Accept` names JSON. Not every client's does.
        required: false
        schema: {type: string, enum: [json]}
      responses:
        '200':
          description: The calls of the API. This is plain text unless `Accept` names JSON.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Index'}
              examples: {answer: {$ref: '#/components/examples/list_calls'}}
            text/plain: {schema: {type: string}}
components:
  schemas:
    Attendant:
      title: Attendant
      description: The person who revives the sleepers.
      type: object
      properties:
        id: {description: Null unless the attendant is from the roster., anyOf: [{type: string}, {type: 'null'}]}
        skill: {description: Medical skill. Null is unskilled., anyOf: [{type: integer}, {type: 'null'}]}
        education: {description: EDU., type: integer}
        intelligence: {description: INT., type: integer}
        asset: {description: Skill plus Education. Null in a 2d6 revival., anyOf: [{type: integer}, {type: 'null'}]}
        difficulty:
          description: The difficulty of each revival. Null in a 2d6 revival.
          anyOf: [{enum: [average, difficult, easy, formidable, impossible]}, {type: 'null'}]
        target:
          description: A d20 at or under this succeeds. Null in a 2d6 revival.
          anyOf: [{type: integer}, {type: 'null'}]
        dm: {description: The referee's DM on the deciding roll of a 2d6 revival., type: integer}
        meets_commercial_standard: {description: Whether the skill is the 3 that lines promise., type: boolean}
        assumed:
          description: Which of `skill`, `education` and, where it counts, `intelligence` were not given.
          type: array
          items: {type: string}
      required: [id, skill, education, intelligence, asset, difficulty, target, dm, meets_commercial_standard, assumed]
    AwaitedRoll:
      title: AwaitedRoll
      description: A roll that a player must make.
      type: object
      properties:
        id:
          description: The roll's id. With the seed it fixes the faces, and it is the key in `dice`.
          type: string
        character: {description: The id of the person who rolls., type: string}
        purpose: {description: What the roll decides., type: string}
        dice: {description: 'The dice to throw, such as `2d6`.', type: string}
        modifiers: {description: The DMs that apply., type: array, items: {$ref: '#/components/schemas/Modifier'}}
        target: {description: The number to roll against., type: integer}
        roll_low: {description: Whether a low roll is the good one., type: boolean}
        passing_sums:
          description: Each bare sum, before the DMs, that would go well for the roller.
          type: array
          items: {type: integer}
        patient:
          description: The id of the sleeper for whom an attendant rolls. Null otherwise.
          anyOf: [{type: string}, {type: 'null'}]
        day:
          description: The day of the sickness that it belongs to, if any.
          anyOf: [{type: integer}, {type: 'null'}]
        terms_are_public: {description: 'Whether the player may be told the DMs, the target and `passing_sums`.', type: boolean}
      required: [id, character, purpose, dice, modifiers, target, roll_low, passing_sums, patient, day, terms_are_public]
    Awaiting:
      title: Awaiting
      description: Players must roll. Add their dice to the `dice` of `next`, and post it to the same path.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        awaiting:
          description: The next roll of everyone who is waited on. For the referee only.
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [seed, awaiting]
    Carer:
      title: Carer
      description: The medic who gives care.
      type: object
      properties:
        id: {description: Null unless the medic is from the roster., anyOf: [{type: string}, {type: 'null'}]}
        skill: {description: Medical skill., type: integer}
      required: [id, skill]
    CarerForm:
      type: object
      description: The medic who gives care.
      properties:
        id:
          description: The id of someone on the roster, whose own skill is then used.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        skill:
          description: The Medical skill of a medic who is not on the roster.
          type: [integer, 'null']
          minimum: 0
          maximum: 20
      required: []
      additionalProperties: false
    CharacterForm:
      type: object
      description: One person, or `count` alike. Endurance is required, by name or by `upp`.
      properties:
        id:
          description: Keys the dice. Defaults to the name, else to the place in the list, from 1.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        name: {description: What reports call this person., type: [string, 'null'], minLength: 1, maxLength: 100}
        count:
          description: Makes this many alike, with ids `ID#1`, `ID#2` and so on.
          type: [integer, 'null']
          minimum: 1
          maximum: 2000
        upp:
          description: STR DEX END INT EDU SOC in eHex, such as `777A98`. A score given by name wins.
          type: [string, 'null']
        strength:
          description: STR. Where it is needed and not given, it is 7.
          type: [integer, 'null']
          minimum: 0
          maximum: 33
        dexterity:
          description: DEX, also called Agility. Where it is needed and not given, it is 7.
          type: [integer, 'null']
          minimum: 0
          maximum: 33
        agility: {description: Another name for `dexterity`., type: [integer, 'null'], minimum: 0, maximum: 33}
        endurance: {description: 'END, also called Constitution.', type: [integer, 'null'], minimum: 0, maximum: 33}
        constitution: {description: Another name for `endurance`., type: [integer, 'null'], minimum: 0, maximum: 33}
        intelligence: {description: INT. An attendant without it has 7., type: [integer, 'null'], minimum: 0, maximum: 33}
        education: {description: EDU. An attendant without it has 6., type: [integer, 'null'], minimum: 0, maximum: 33}
        strength_damage:
          description: Wounds to STR, as a character sheet has them. They do not heal here. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        dexterity_damage:
          description: Wounds to DEX. Someone with two physical scores at 0 cannot act. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        endurance_damage:
          description: Wounds to END. They lower the DM against jump sickness. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        susceptibility:
          description: How prone to jump sickness. Absent is "normal".
          type: [string, 'null']
          enum: [normal, susceptible, highly_susceptible, null]
        sickness_dm:
          description: The referee's extra DM on the check to avoid jump sickness. Absent is 0.
          type: [integer, 'null']
          minimum: -30
          maximum: 30
        low_berth:
          description: A sleeper makes no sickness rolls. If nobody states this, low passage takes everyone for one.
          type: [boolean, 'null']
        stays_frozen:
          description: 'A sleeper who is revived only by name: a passenger booked through, or a patient kept for a hospital. It needs `low_berth`.
            Absent is false.'
          type: [boolean, 'null']
        medical_skill:
          description: Lets a waking person attend revivals. 0 is a skill. Absent is untrained.
          type: [integer, 'null']
          minimum: 0
          maximum: 20
        loss:
          description: Points lost to misjump sickness. END + STR + DEX is fatal. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 99
        sick: {description: Has misjump sickness. Any `loss` implies it. Absent is false., type: [boolean, 'null']}
        overworked:
          description: Works on through misjump sickness, which worsens it. Absent is false.
          type: [boolean, 'null']
        rolls_own_dice:
          description: Rolls with a target wait for the player's own dice. Absent is false.
          type: [boolean, 'null']
        dead:
          description: Stays on the roster, and makes no rolls. A fatal `loss` implies it. Absent is false.
          type: [boolean, 'null']
        chest_damage:
          description: Points of damage to the chest, from low berths. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        healing_delay_days:
          description: Days before that damage starts to heal. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        needs_surgery:
          description: The damage does not heal until the referee grants surgery. Absent is false.
          type: [boolean, 'null']
        skin_days:
          description: Days of ashen, creased skin that are left. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        motor_days:
          description: Days of poor motor control, and so of lower Agility, that are left. Absent is 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
      required: []
      additionalProperties: false
    Check:
      title: Check
      description: One check against jump sickness, and the bout that follows a failure.
      type: object
      properties:
        moment: {description: On entering jump space or on leaving it., enum: [entry, exit]}
        sick: {description: Whether the check failed., type: boolean}
        effect: {description: The total minus 8., type: integer}
        severity:
          description: 1d6 plus the margin of failure, not capped. Null if well.
          anyOf: [{type: integer}, {type: 'null'}]
        recovery_seconds: {description: The length of the bout. 0 if well., type: integer}
        stages: {description: 'The bout, worst level first.', type: array, items: {$ref: '#/components/schemas/Stage'}}
        rolls:
          description: The dice thrown, in order. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        at:
          description: 'Only with `at_seconds`: the stage in force then, or null if there is none.'
          anyOf: [{$ref: '#/components/schemas/Stage'}, {type: 'null'}]
      required: [moment, sick, effect, severity, recovery_seconds, stages]
    DayOdds:
      title: DayOdds
      description: One person's prospects at the end of one day.
      type: object
      properties:
        day: {description: 'The day of the misjump, from 1.', type: integer}
        conditions:
          description: The chance of each condition.
          type: object
          propertyNames: {enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]}
          additionalProperties: {type: number, minimum: 0, maximum: 1}
      required: [day, conditions]
    Event:
      title: Event
      description: One line of a voyage's medical log, with the facts of its sentence. Each kind has only its own facts.
      type: object
      properties:
        leg:
          description: The leg that it belongs to. `jump` is the ordinary week in jump space.
          enum: [entry, exit, jump, low_passage, misjump]
        day:
          description: The day of the misjump. Null before day 1, and without a misjump.
          anyOf: [{type: integer}, {type: 'null'}]
        id: {description: The person concerned. Null for the ship., anyOf: [{type: string}, {type: 'null'}]}
        kind:
          description: What sort of thing happened.
          enum: [back_on_duty, berths_opened, berths_stay_shut, cannot_act, chest_heals, dies, emerges, enters, falls_sick, improves, jump_sick,
            motor_control_returns, nears_emergence, no_attendant, nobody_jump_sick, overdue, recovers, revival, revival_waits, skin_clears, worsens]
        condition:
          description: What a turn in misjump sickness led to, or what someone wakes with.
          anyOf:
          - {enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]}
          - {type: 'null'}
        text: {description: 'What happened, as plain text.', type: string}
        level:
          description: 'For `jump_sick`: the level at which the bout starts.'
          anyOf: [{type: integer}, {type: 'null'}]
        symptom: {description: 'For `jump_sick`: that level''s name.', anyOf: [{type: string}, {type: 'null'}]}
        symptom_seconds: {description: 'For `jump_sick`: how long that level lasts.', anyOf: [{type: integer}, {type: 'null'}]}
        helpless_seconds:
          description: 'For `jump_sick`: the time from the check until it allows tasks.'
          anyOf: [{type: integer}, {type: 'null'}]
        recovery_seconds:
          description: 'For `jump_sick`: the time from the check until it is over.'
          anyOf: [{type: integer}, {type: 'null'}]
        after_emergence:
          description: 'For `jump_sick` at the exit: what is left of the bout as the ship emerges, in order.'
          anyOf: [{type: array, items: {$ref: '#/components/schemas/Penalty'}}, {type: 'null'}]
        seconds:
          description: 'For `nears_emergence` and `revival_waits`: the time to wait.'
          anyOf: [{type: integer}, {type: 'null'}]
        jump:
          description: 'For `emerges`: how well the ship jumped.'
          anyOf: [{$ref: '#/components/schemas/Jump'}, {type: 'null'}]
        because:
          description: 'For `cannot_act`: why not. For `jump_sick`: what keeps them from acting anyway.'
          anyOf: [{enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]}, {type: 'null'}]
        medics:
          description: 'For `no_attendant`: the doctors, and why not.'
          anyOf: [{type: array, items: {$ref: '#/components/schemas/Hindrance'}}, {type: 'null'}]
        thaw_waits:
          description: 'For `no_attendant`: whether the thaw will be tried again.'
          anyOf: [{type: boolean}, {type: 'null'}]
        medic:
          description: 'For `berths_opened`: who attends.'
          anyOf: [{$ref: '#/components/schemas/Attendant'}, {type: 'null'}]
        edition:
          description: 'For `berths_opened`: the `revival` of the rulings.'
          anyOf: [{type: string}, {type: 'null'}]
        outcome:
          description: 'For `revival`: what became of the sleeper.'
          anyOf: [{enum: [badly_injured, complications, dead, injured, organ_damage, unharmed]}, {type: 'null'}]
        chest_damage: {description: 'For `revival`: points of new damage, if any.', anyOf: [{type: integer}, {type: 'null'}]}
        berth_damage:
          description: 'For `revival`, with damage: where it goes.'
          anyOf: [{enum: [characteristics, chest]}, {type: 'null'}]
        healing_delay_days:
          description: 'For `revival`: days before healing starts, if any.'
          anyOf: [{type: integer}, {type: 'null'}]
        skin_weeks: {description: 'For `revival`: weeks of ashen skin, if any.', anyOf: [{type: integer}, {type: 'null'}]}
        agility_loss: {description: 'For `revival`: Agility lost, if any.', anyOf: [{type: integer}, {type: 'null'}]}
        motor_weeks: {description: 'For `revival`: weeks for which it is lost.', anyOf: [{type: integer}, {type: 'null'}]}
        needs_surgery:
          description: 'For `revival`: whether the damage heals only with surgery.'
          anyOf: [{type: boolean}, {type: 'null'}]
      required: [leg, day, id, kind, condition, text]
    ExitDayOdds:
      title: ExitDayOdds
      description: The prospects of the waking people, if a misjump ends after this day.
      type: object
      properties:
        exit_after_day: {description: The last day in jump., type: integer}
        anyone_falls_sick:
          description: The chance that anyone awake has misjump sickness now, or gets it.
          type: number
          minimum: 0
          maximum: 1
        expected_deaths: {description: The average number who are dead 30 days later., type: number}
      required: [exit_after_day, anyone_falls_sick, expected_deaths]
    FoundryFace:
      title: FoundryFace
      description: What one die shows.
      type: object
      properties:
        active: {description: 'Always true: it counts.', type: boolean}
        result: {description: The face., type: integer}
      required: [active, result]
    FoundryRoll:
      title: FoundryRoll
      description: A roll that is ready for `Roll.fromData`.
      type: object
      properties:
        class: {description: 'Foundry''s name for it: `Roll`, `Die`, `OperatorTerm` or `NumericTerm`.', type: string}
        dice:
          description: 'Always empty: the dice are among the `terms`.'
          type: array
          items: {$ref: '#/components/schemas/FoundryTerm'}
        evaluated: {description: 'Always true, so that Foundry does not roll it again.', type: boolean}
        formula: {description: 'The dice and each DM, in Foundry''s notation.', type: string}
        options:
          description: Its label as `flavor`, if it has one.
          type: object
          additionalProperties: {type: string}
        terms:
          description: The parts of the formula, in order.
          type: array
          items: {$ref: '#/components/schemas/FoundryTerm'}
        total: {description: What they come to., type: integer}
      required: [class, dice, evaluated, formula, options, terms, total]
    FoundryTerm:
      title: FoundryTerm
      description: The dice, a sign or a number in a roll's formula.
      type: object
      properties:
        class: {description: 'Foundry''s name for it: `Roll`, `Die`, `OperatorTerm` or `NumericTerm`.', type: string}
        evaluated: {description: 'Always true, so that Foundry does not roll it again.', type: boolean}
        faces: {description: How many sides each die has., type: integer}
        modifiers: {description: 'Always empty: a DM is a term of its own.', type: array, items: {type: string}}
        number: {description: 'How many dice, or the number itself.', type: integer}
        operator: {description: 'The sign: `+` or `-`.', type: string}
        options:
          description: Its label as `flavor`, if it has one.
          type: object
          additionalProperties: {type: string}
        results: {description: One for each die., type: array, items: {$ref: '#/components/schemas/FoundryFace'}}
      required: [class, evaluated, options]
    Health:
      title: Health
      description: A sign of life.
      type: object
      properties: {status: {description: Always `ok`., type: string}}
      required: [status]
    Hindrance:
      title: Hindrance
      description: A medic who cannot attend.
      type: object
      properties:
        id: {description: The medic's id., type: string}
        because:
          description: What keeps them from it.
          enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]
      required: [id, because]
    IgnoredLine:
      title: IgnoredLine
      description: 'What gave nothing: a line, the rest of a person''s own line, or a table''s column or cell.'
      type: object
      properties:
        line: {description: 'Its number from 1, or that of the column''s header.', type: integer}
        text: {description: 'What it says, up to 200 characters, or the column''s title.', type: string}
        column: {description: 'For a column or a cell, its place from 1.', type: integer}
      required: [line, text]
    ImportedCharacter:
      title: ImportedCharacter
      description: An actor, as a character that any call accepts.
      type: object
      properties:
        id: {description: 'The id that the source gave, else the name, else the place in the list.', type: string}
        name: {description: The person's name., anyOf: [{type: string}, {type: 'null'}]}
        upp: {description: 'The profile, if the source has all six scores.', anyOf: [{type: string}, {type: 'null'}]}
        strength: {description: Full STR., anyOf: [{type: integer}, {type: 'null'}]}
        dexterity: {description: Full DEX., anyOf: [{type: integer}, {type: 'null'}]}
        endurance: {description: Full END., type: integer}
        intelligence: {description: INT., anyOf: [{type: integer}, {type: 'null'}]}
        education: {description: EDU., anyOf: [{type: integer}, {type: 'null'}]}
        endurance_damage: {description: Wounds to END., type: integer}
        medical_skill:
          description: The level of Diagnosis, or else of Medic. Null is untrained.
          anyOf: [{type: integer}, {type: 'null'}]
        strength_damage: {description: Wounds to STR., type: integer}
        dexterity_damage: {description: Wounds to DEX., type: integer}
        dead: {description: 'True if the actor has the `dead` status, and otherwise left out.', type: boolean}
      required: [id, name, upp, strength, dexterity, endurance, intelligence, education, endurance_damage, medical_skill, strength_damage, dexterity_damage]
    ImportedRoster:
      title: ImportedRoster
      description: A roster made from actors.
      type: object
      properties:
        characters:
          description: One for each actor, in order.
          type: array
          items: {$ref: '#/components/schemas/ImportedCharacter'}
      required: [characters]
    Index:
      title: Index
      description: The calls of the API. This is plain text unless `Accept` names JSON.
      type: object
      properties:
        about: {description: How to begin., type: string}
        calls: {description: The calls., type: array, items: {$ref: '#/components/schemas/ListedCall'}}
      required: [about, calls]
    Jump:
      title: Jump
      description: How well the ship jumped.
      type: object
      properties:
        kind: {description: 8 or more inaccuracy is a misjump., enum: [accurate, inaccurate, misjump]}
        inaccuracy: {description: Levels of inaccuracy., type: integer}
      required: [kind, inaccuracy]
    JumpAnswer:
      title: JumpAnswer
      description: Jump sickness for a roster.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        jump: {description: The jump that was checked., $ref: '#/components/schemas/Jump'}
        checks: {description: The checks that were made., type: array, items: {enum: [entry, exit]}}
        seconds_before_emergence:
          description: 'When the exit check comes: 0 if the jump is accurate, null with no exit check.'
          anyOf: [{type: integer}, {type: 'null'}]
        at_seconds: {description: As in the request., anyOf: [{type: integer}, {type: 'null'}]}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/JumpResult'}
        onward:
          description: Where the campaign stands. While there is a `next`, post that instead.
          $ref: '#/components/schemas/Onward'
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
        next: {description: 'In a 202: the request to repeat.', $ref: '#/components/schemas/JumpRequest'}
        awaiting:
          description: 'In a 202: the rolls to ask for.'
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
      required: [seed]
    JumpAwaiting:
      allOf:
      - {$ref: '#/components/schemas/Awaiting'}
      - type: object
        properties:
          next:
            description: The request to repeat, with its seed and the dice so far.
            $ref: '#/components/schemas/JumpRequest'
        required: [next]
    JumpLeg:
      title: JumpLeg
      description: Jump sickness for a roster, as one leg of a voyage.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        jump: {description: The jump that was checked., $ref: '#/components/schemas/Jump'}
        checks: {description: The checks that were made., type: array, items: {enum: [entry, exit]}}
        seconds_before_emergence:
          description: 'When the exit check comes: 0 if the jump is accurate, null with no exit check.'
          anyOf: [{type: integer}, {type: 'null'}]
        at_seconds: {description: As in the request., anyOf: [{type: integer}, {type: 'null'}]}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/JumpResult'}
      required: [seed, rulings, skipped, skipped_because, unused_dice, jump, checks, seconds_before_emergence, at_seconds, results]
    JumpOdds:
      title: JumpOdds
      description: The odds of jump sickness for a roster.
      type: object
      properties:
        jump: {description: The jump in question., $ref: '#/components/schemas/Jump'}
        ship: {description: Everyone together., $ref: '#/components/schemas/JumpShipOdds'}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/JumpOddsResult'}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [jump, ship, results, rulings, skipped, skipped_because]
    JumpOddsResult:
      title: JumpOddsResult
      description: One person's risk of jump sickness.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        sick_per_check: {description: The chance of failing one check., type: number, minimum: 0, maximum: 1}
        sick_in_any_check: {description: The chance of failing any of the checks asked for., type: number, minimum: 0, maximum: 1}
        levels:
          description: The chance that one check starts a bout at each level. Left out of a summary.
          type: object
          additionalProperties: {type: number, minimum: 0, maximum: 1}
        recovery_seconds:
          description: Given a bout. Null if none can happen.
          anyOf: [{$ref: '#/components/schemas/Recovery'}, {type: 'null'}]
        cannot_act_at_emergence:
          description: The chance of being unable to act as the ship emerges.
          type: number
          minimum: 0
          maximum: 1
      required: [id, name, sick_per_check, sick_in_any_check, recovery_seconds, cannot_act_at_emergence]
    JumpRequest:
      type: object
      description: Jump sickness for a roster.
      properties:
        seed:
          description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as
            42, gives away every roll.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
        wait_for_players:
          description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`. Absent is
            true.
          type: [boolean, 'null']
        inaccuracy:
          description: 'Levels of inaccuracy: 8 or more is a misjump. Leave it out beside `jump_roll` or `jump_effect`. With none of them, it
            is 0.'
          type: [integer, 'null']
          minimum: 0
          maximum: 30
        jump_roll:
          description: 'Instead of `inaccuracy`: the ship''s jump roll in Mongoose''s first edition or Cepheus, where 8 or more is accurate and
            0 or less a misjump. For the second edition, use `jump_effect`.'
          type: [integer, 'null']
          minimum: -22
          maximum: 99
        jump_effect:
          description: 'Instead of `inaccuracy`: the Effect of the engineer''s check in Mongoose''s second edition, where 0 or more is accurate
            and -3 or less a misjump.'
          type: [integer, 'null']
          minimum: -99
          maximum: 99
        at_seconds:
          description: Asks how everyone is this long after entry, for that check, and after emergence, for the exit check.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
        checks:
          description: Which checks to make. An empty list is the same as absent. Absent is ["entry","exit"].
          type: [array, 'null']
          items: {type: string, enum: [entry, exit]}
          maxItems: 2
        dice:
          description: 'Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.'
          type: [object, 'null']
          additionalProperties: {type: array, items: {type: integer, minimum: 1, maximum: 20}, minItems: 1, maxItems: 3}
      required: [characters]
      additionalProperties: false
    JumpResult:
      title: JumpResult
      description: How one person took the jump.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        checks:
          description: The checks asked for, entry first.
          type: array
          items: {$ref: '#/components/schemas/Check'}
        at_emergence:
          description: The stage in force as the ship emerges, if any.
          anyOf: [{$ref: '#/components/schemas/Stage'}, {type: 'null'}]
        can_act_at_emergence: {description: Whether this person could fly the ship then., type: boolean}
        cannot_act_because:
          description: Why not. Null if they can.
          anyOf: [{enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]}, {type: 'null'}]
      required: [id, name, checks, at_emergence, can_act_at_emergence, cannot_act_because]
    JumpShipOdds:
      title: JumpShipOdds
      description: The whole roster's risk, over the checks asked for.
      type: object
      properties:
        anyone_sick: {description: The chance that at least one person is sick., type: number, minimum: 0, maximum: 1}
        expected_sick: {description: The average number of people who are., type: number}
      required: [anyone_sick, expected_sick]
    ListedCall:
      title: ListedCall
      description: One call of the API.
      type: object
      properties:
        methods: {description: The HTTP methods that it takes., type: array, items: {type: string}}
        path: {description: 'Its path, from the address of the service.', type: string}
        summary: {description: What it does., type: string}
        example: {description: A curl command that can be run as it is., type: string}
      required: [methods, path, summary, example]
    ListedCharacter:
      title: ListedCharacter
      description: A person from a list. The optional fields are there only if the list states them.
      type: object
      properties:
        id: {description: 'The id that the source gave, else the name, else the place in the list.', type: string}
        name: {description: The person's name., anyOf: [{type: string}, {type: 'null'}]}
        upp: {description: 'The profile, if the source has all six scores.', anyOf: [{type: string}, {type: 'null'}]}
        strength: {description: Full STR., anyOf: [{type: integer}, {type: 'null'}]}
        dexterity: {description: Full DEX., anyOf: [{type: integer}, {type: 'null'}]}
        endurance: {description: Full END., type: integer}
        intelligence: {description: INT., anyOf: [{type: integer}, {type: 'null'}]}
        education: {description: EDU., anyOf: [{type: integer}, {type: 'null'}]}
        endurance_damage: {description: Wounds to END., type: integer}
        medical_skill:
          description: The level of Diagnosis, or else of Medic. Null is untrained.
          anyOf: [{type: integer}, {type: 'null'}]
        susceptibility: {description: How prone to jump sickness., enum: [highly_susceptible, normal, susceptible]}
        sickness_dm: {description: The referee's extra DM on the check to avoid jump sickness., type: integer}
        low_berth:
          description: A sleeper makes no sickness rolls. If nobody states this, low passage takes everyone for one.
          anyOf: [{type: boolean}, {type: 'null'}]
        loss: {description: Points lost to misjump sickness. END + STR + DEX is fatal., type: integer}
        sick: {description: Has misjump sickness. Any `loss` implies it., type: boolean}
        overworked: {description: 'Works on through misjump sickness, which worsens it.', type: boolean}
        rolls_own_dice: {description: Rolls with a target wait for the player's own dice., type: boolean}
        dead: {description: 'Stays on the roster, and makes no rolls. A fatal `loss` implies it.', type: boolean}
        chest_damage: {description: 'Points of damage to the chest, from low berths.', type: integer}
        healing_delay_days: {description: Days before that damage starts to heal., type: integer}
        needs_surgery: {description: The damage does not heal until the referee grants surgery., type: boolean}
        skin_days: {description: 'Days of ashen, creased skin that are left.', type: integer}
        motor_days: {description: 'Days of poor motor control, and so of lower Agility, that are left.', type: integer}
        strength_damage: {description: 'Wounds to STR, as a character sheet has them. They do not heal here.', type: integer}
        dexterity_damage: {description: Wounds to DEX. Someone with two physical scores at 0 cannot act., type: integer}
        stays_frozen:
          description: 'A sleeper who is revived only by name: a passenger booked through, or a patient kept for a hospital.'
          type: boolean
      required: [id, name, upp, strength, dexterity, endurance, intelligence, education, endurance_damage, medical_skill]
    ListedRoster:
      title: ListedRoster
      description: A roster made from a list.
      type: object
      properties:
        characters: {description: 'The people, in order.', type: array, items: {$ref: '#/components/schemas/ListedCharacter'}}
        sources:
          description: One for each person, in the same order.
          type: array
          items: {$ref: '#/components/schemas/Source'}
        ignored:
          description: The lines, parts of lines, columns and cells that gave nothing.
          type: array
          items: {$ref: '#/components/schemas/IgnoredLine'}
        encoding:
          description: 'How the bytes were read: the request''s `charset`, or else `utf-8`, `utf-16le`, `utf-16be` or `windows-1252`. The last
            is a guess, so look over any name with an accent.'
          type: string
      required: [characters, sources, ignored, encoding]
    MedicForm:
      type: object
      description: 'The attendant. A skill, a score or `unskilled` describes an outsider, who then attends.


        If nobody is named or described, it is the ship''s doctor, who is its best waking medic, or a line''s physician.'
      properties:
        id:
          description: The id of someone on the roster, whose own skill is then used.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        skill:
          description: An outsider's Medical skill. One who is not `unskilled` has 3 unless it is given.
          type: [integer, 'null']
          minimum: 0
          maximum: 20
        unskilled: {description: 'The attendant is not on the roster, and has no Medical skill.', type: [boolean, 'null']}
        education: {description: 'An outsider''s EDU, which is otherwise 6.', type: [integer, 'null'], minimum: 0, maximum: 33}
        intelligence:
          description: An outsider's INT, which is otherwise 7. The `mongoose` revival uses it.
          type: [integer, 'null']
          minimum: 0
          maximum: 33
        difficulty:
          description: For the `new_era` revival. Absent is `difficult`, or `formidable` for the unskilled.
          type: [string, 'null']
          enum: [easy, average, difficult, formidable, impossible, null]
        dm:
          description: 'For the 2d6 revivals: the referee''s DM on the deciding roll. Mongoose gives +1 for a berth of TL12 or more, and +2 for
            taking hours over it. Its printings before 2022 are a DM of -2.'
          type: [integer, 'null']
          minimum: -10
          maximum: 10
      required: []
      additionalProperties: false
    Message:
      type: object
      description: The body of a Discord webhook call, or what Foundry's `ChatMessage.create` needs.
      properties:
        content: {description: 'The message: Markdown for Discord, or HTML for Foundry.', type: string}
        allowed_mentions:
          description: For Discord. Always empty, so that no name pings anyone.
          type: object
          additionalProperties: {type: array, items: {type: string}}
        character:
          description: For Foundry. The id of the person that it is about, if it is about just one.
          anyOf: [{type: string}, {type: 'null'}]
        rolls:
          description: For Foundry. Its rolls, of 20 dice at most.
          type: array
          items: {$ref: '#/components/schemas/FoundryRoll'}
      required: [content]
    MisjumpAnswer:
      title: MisjumpAnswer
      description: Some days of a misjump, for a roster.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        stopped:
          description: The sickness is over, or the days asked for are rolled, or one call may roll no more.
          enum: [days_rolled, limit, over]
        first_day: {description: The day that this call began on., type: integer}
        exit_after_day:
          description: The last day spent in jump, if the referee has decided it.
          anyOf: [{type: integer}, {type: 'null'}]
        days: {description: The days rolled., type: array, items: {$ref: '#/components/schemas/ShipDay'}}
        days_passed: {description: 'The days that this call played, for the campaign''s calendar.', type: integer}
        next_target_number: {description: The TN that the ship's last roll left., anyOf: [{type: integer}, {type: 'null'}]}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/MisjumpResult'}
        next:
          description: Post it to the misjump's call to carry on. Null when the sickness is over.
          anyOf: [{$ref: '#/components/schemas/MisjumpRequest'}, {type: 'null'}]
        dice_left_behind:
          description: The ids of unused dice that would have made `next` too large. Send them again later.
          type: array
          items: {type: string}
        onward:
          description: Where the campaign stands. While there is a `next`, post that instead.
          $ref: '#/components/schemas/Onward'
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
        awaiting:
          description: 'In a 202: the rolls to ask for.'
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
      required: [seed]
    MisjumpAwaiting:
      allOf:
      - {$ref: '#/components/schemas/Awaiting'}
      - type: object
        properties:
          next:
            description: The request to repeat, with its seed and the dice so far.
            $ref: '#/components/schemas/MisjumpRequest'
        required: [next]
    MisjumpLeg:
      title: MisjumpLeg
      description: Some days of a misjump, as one leg of a voyage.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        stopped:
          description: The sickness is over, or the days asked for are rolled, or one call may roll no more.
          enum: [days_rolled, limit, over]
        first_day: {description: The day that this call began on., type: integer}
        exit_after_day:
          description: The last day spent in jump, if the referee has decided it.
          anyOf: [{type: integer}, {type: 'null'}]
        days: {description: The days rolled., type: array, items: {$ref: '#/components/schemas/ShipDay'}}
        days_passed: {description: 'The days that this call played, for the campaign''s calendar.', type: integer}
        next_target_number: {description: The TN that the ship's last roll left., anyOf: [{type: integer}, {type: 'null'}]}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/MisjumpResult'}
      required: [seed, rulings, skipped, skipped_because, unused_dice, stopped, first_day, exit_after_day, days, days_passed, next_target_number,
        results]
    MisjumpOdds:
      title: MisjumpOdds
      description: The odds of misjump sickness for a roster.
      type: object
      properties:
        first_day: {description: The first day covered., type: integer}
        days_to_roll: {description: How many days are covered., type: integer}
        target_number:
          description: The TN of the first day, if the ship is in jump.
          anyOf: [{type: integer}, {type: 'null'}]
        exit_after_day:
          description: The last day spent in jump, if the referee has decided it.
          anyOf: [{type: integer}, {type: 'null'}]
        ship: {description: Everyone together., $ref: '#/components/schemas/MisjumpShipOdds'}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/MisjumpOddsResult'}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [first_day, days_to_roll, target_number, exit_after_day, ship, results, rulings, skipped, skipped_because]
    MisjumpOddsResult:
      title: MisjumpOddsResult
      description: One person's prospects.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        falls_sick:
          description: The chance of being sick already or falling sick within these days.
          type: number
          minimum: 0
          maximum: 1
        dies: {description: The chance of being dead by the end of them., type: number, minimum: 0, maximum: 1}
        days:
          description: Day by day. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/DayOdds'}
      required: [id, name, falls_sick, dies]
    MisjumpRequest:
      type: object
      description: Some days of a misjump. An answer's `next` is one of these.
      properties:
        seed:
          description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as
            42, gives away every roll.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
        wait_for_players:
          description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`. Absent is
            true.
          type: [boolean, 'null']
        exit_after_day:
          description: The last day spent in jump. Leave it out while undecided.
          type: [integer, 'null']
          minimum: 0
          maximum: 99999
        first_day: {description: The first day to roll. Absent is 1., type: [integer, 'null'], minimum: 1, maximum: 100000}
        target_number:
          description: The TN of `first_day`. Absent is 11 on day 1; a later day in jump requires it.
          type: [integer, 'null']
          minimum: -1000000
          maximum: 1000000
        days_to_roll:
          description: Absent is 1. With `exit_after_day` it is until the sickness is over or, for odds, 30 days past exit.
          type: [integer, 'null']
          minimum: 1
          maximum: 365
        dice:
          description: 'Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.'
          type: [object, 'null']
          additionalProperties: {type: array, items: {type: integer, minimum: 1, maximum: 20}, minItems: 1, maxItems: 3}
      required: [characters]
      additionalProperties: false
    MisjumpResult:
      title: MisjumpResult
      description: One person after the last day rolled.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        loss: {description: Points lost to misjump sickness., type: integer}
        sick: {description: Whether the sickness has struck and not yet ended., type: boolean}
        condition:
          description: What that loss means.
          enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]
        current:
          description: The physical scores that the loss leaves. Wounds are not counted.
          $ref: '#/components/schemas/Scores'
        assumed:
          description: The scores that were not given, and were taken as 7.
          type: array
          items: {type: string}
        was_sick: {description: Whether this person was sick before these days., type: boolean}
        fell_sick_on:
          description: The day on which the sickness struck, if it is one of these.
          anyOf: [{type: integer}, {type: 'null'}]
        days:
          description: The days on which this person rolled.
          type: array
          items: {$ref: '#/components/schemas/PersonDay'}
      required: [id, name, loss, sick, condition, current, assumed, was_sick, fell_sick_on, days]
    MisjumpShipOdds:
      title: MisjumpShipOdds
      description: The prospects of the whole roster, who share one TN and so tend to share one fate.
      type: object
      properties:
        anyone_falls_sick:
          description: The chance that at least one person is or falls sick.
          type: number
          minimum: 0
          maximum: 1
        expected_deaths: {description: The average number who are dead by the last day., type: number}
      required: [anyone_falls_sick, expected_deaths]
    Modifier:
      title: Modifier
      description: A dice modifier (DM).
      type: object
      properties:
        source: {description: Where it comes from., type: string}
        value: {description: What it adds. Never 0., type: integer}
      required: [source, value]
    Onward:
      title: Onward
      description: The start of a campaign's next request. Add that call's own fields, and post it.
      type: object
      properties:
        seed: {description: 'A new seed, made from the last, so that one seed replays a whole campaign.', type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/RulingsForm'}
        characters:
          description: The whole roster as it now stands.
          type: array
          items: {$ref: '#/components/schemas/CharacterForm'}
      required: [seed, rulings, characters]
    Penalty:
      title: Penalty
      description: What a bout does to someone's tasks, until some time after the ship emerges.
      type: object
      properties:
        until_seconds: {description: 'When it ends, counted from emergence.', type: integer}
        task_dm:
          description: The DM on every task. Null when none is possible.
          anyOf: [{type: integer}, {type: 'null'}]
        check_each_task: {description: Whether each task first needs the headache check., type: boolean}
        vomiting:
          description: Null unless the check against it failed.
          anyOf: [{enum: [sporadic, uncontrollable]}, {type: 'null'}]
      required: [until_seconds, task_dm, check_each_task, vomiting]
    PersonDay:
      title: PersonDay
      description: One person at the end of one day, with that day's rolls.
      type: object
      properties:
        day: {description: 'The day of the misjump, from 1.', type: integer}
        loss: {description: Points lost to misjump sickness., type: integer}
        endurance: {description: The END that is left., type: integer}
        condition:
          description: What that loss means.
          enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]
        change: {description: 'The points that came back today, or were lost if it is below 0.', type: integer}
        recovery_bonus: {description: What was added to the table's change for being out of jump space., type: integer}
        rolls:
          description: The dice thrown, in order. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
      required: [day, loss, endurance, condition, change, recovery_bonus]
    Problem:
      title: Problem
      description: Why a request was refused.
      type: object
      properties:
        type: {description: 'Always `about:blank`: the status says what kind it is.', type: string}
        title: {description: The name of the status., type: string}
        status: {description: The HTTP status., type: integer}
        detail: {description: What went wrong., type: string}
        errors:
          description: With 422, every fault, up to 100.
          type: array
          items: {$ref: '#/components/schemas/ProblemFault'}
      required: [type, title, status, detail]
    ProblemFault:
      title: ProblemFault
      description: One thing to put right.
      type: object
      properties:
        pointer: {description: 'Where it is in the request, as a JSON Pointer.', type: string}
        detail: {description: What is wrong with it., type: string}
        line: {description: 'In a body of plain text, the line that it is on, from 1.', type: integer}
        code:
          description: The kind of fault. More may be added. Today it is one of `required`, `conflict`, `unknown_id`, `unknown_choice`, `impossible_dice`,
            `already_played`, `misplaced_next`, `too_many_days`, `no_sleepers`, `cannot_be_revived`, `medic_unfit`, `medic_dead`, `medic_asleep`,
            `medic_untrained`, `cannot_have_surgery`, `unknown_field`, `wrong_type`, `out_of_range`, `duplicate`, `unknown_roll`, `whole_answer`,
            `doubtful_line`, `invalid`.
          type: string
      required: [pointer, detail, code]
    Procedure:
      title: Procedure
      description: The rules of one procedure.
      type: object
      properties:
        title: {description: Its name., type: string}
        credit: {description: 'Who wrote it, and for which edition.', type: string}
        tables:
          description: The tables, by name.
          type: object
          additionalProperties: {$ref: '#/components/schemas/Table'}
        rulings: {description: Our decisions., type: array, items: {$ref: '#/components/schemas/Ruling'}}
      required: [title, credit, tables, rulings]
    Recovery:
      title: Recovery
      description: The length of a bout, in seconds.
      type: object
      properties:
        mean: {description: The average., type: number}
        median: {description: The least time by which half of all bouts have ended., type: integer}
        p90: {description: The least time by which nine bouts in ten have ended., type: integer}
        max: {description: The longest., type: integer}
      required: [mean, median, p90, max]
    RecoveryAnswer:
      title: RecoveryAnswer
      description: Some days of recovery, for a roster.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        days: {description: As in the request., type: integer}
        days_passed: {description: 'The days that this call played, for the campaign''s calendar.', type: integer}
        medic:
          description: Who gave care. Null if everyone healed alone.
          anyOf: [{$ref: '#/components/schemas/Carer'}, {type: 'null'}]
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/RecoveryResult'}
        onward:
          description: Where the campaign stands. While there is a `next`, post that instead.
          $ref: '#/components/schemas/Onward'
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
        next: {description: 'In a 202: the request to repeat.', $ref: '#/components/schemas/RecoveryRequest'}
        awaiting:
          description: 'In a 202: the rolls to ask for.'
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
      required: [seed]
    RecoveryAwaiting:
      allOf:
      - {$ref: '#/components/schemas/Awaiting'}
      - type: object
        properties:
          next:
            description: The request to repeat, with its seed and the dice so far.
            $ref: '#/components/schemas/RecoveryRequest'
        required: [next]
    RecoveryRequest:
      type: object
      description: Some days spent out of jump space.
      properties:
        seed:
          description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as
            42, gives away every roll.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
        wait_for_players:
          description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`. Absent is
            true.
          type: [boolean, 'null']
        days: {description: How many days pass., type: integer, minimum: 1, maximum: 365}
        surgery:
          description: The ids of those who have surgery first.
          type: [array, 'null']
          items: {description: An id., type: string, minLength: 1, maxLength: 128}
          maxItems: 2000
        medic:
          description: Who gives care. Without a medic, everyone heals alone.
          anyOf: [{$ref: '#/components/schemas/CarerForm'}, {type: 'null'}]
        dice:
          description: 'Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.'
          type: [object, 'null']
          additionalProperties: {type: array, items: {type: integer, minimum: 1, maximum: 20}, minItems: 1, maxItems: 3}
      required: [characters, days]
      additionalProperties: false
    RecoveryResult:
      title: RecoveryResult
      description: One person's record after the days have passed.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        dead: {description: 'Stays on the roster, and makes no rolls. A fatal `loss` implies it.', type: boolean}
        chest_damage: {description: 'Points of damage to the chest, from low berths.', type: integer}
        healing_delay_days: {description: Days before that damage starts to heal., type: integer}
        needs_surgery: {description: The damage does not heal until the referee grants surgery., type: boolean}
        skin_days: {description: 'Days of ashen, creased skin that are left.', type: integer}
        motor_days: {description: 'Days of poor motor control, and so of lower Agility, that are left.', type: integer}
        strength_damage: {description: 'Wounds to STR, as a character sheet has them. They do not heal here.', type: integer}
        dexterity_damage: {description: Wounds to DEX. Someone with two physical scores at 0 cannot act., type: integer}
        endurance_damage: {description: Wounds to END. They lower the DM against jump sickness., type: integer}
        loss: {description: Points lost to misjump sickness., type: integer}
        sick: {description: Whether the sickness has struck and not yet ended., type: boolean}
        condition:
          description: What that loss means.
          enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]
        cannot_act_because:
          description: What keeps this person from acting, if anything does.
          anyOf: [{enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]}, {type: 'null'}]
        current:
          description: The physical scores after wounds. `loss` is not counted.
          $ref: '#/components/schemas/Scores'
        assumed:
          description: The scores that were not given, and were taken as 7.
          type: array
          items: {type: string}
        had_surgery: {description: 'Whether this person needed surgery, and had it in this call.', type: boolean}
        healed: {description: The points of chest damage that healed in these days., type: integer}
        heals_per_day: {description: The points that heal on each day when any can., type: integer}
        days_until_healed:
          description: 'Days until the chest is whole at this rate: 0 if it is, and null for the dead or without surgery.'
          anyOf: [{type: integer}, {type: 'null'}]
        days_until_healed_without_care: {description: 'The same, if there is no more care.', anyOf: [{type: integer}, {type: 'null'}]}
        days:
          description: The days of misjump sickness, each with one of the `rolls`.
          type: array
          items: {$ref: '#/components/schemas/SickDay'}
        rolls:
          description: The dice thrown, in order. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
      required: [id, name, dead, chest_damage, healing_delay_days, needs_surgery, skin_days, motor_days, strength_damage, dexterity_damage, endurance_damage,
        loss, sick, condition, cannot_act_because, current, assumed, had_surgery, healed, heals_per_day, days_until_healed, days_until_healed_without_care,
        days]
    ReportBlock:
      title: ReportBlock
      description: What a report says of one subject. All of it is plain text, for the client to escape.
      type: object
      properties:
        character:
          description: The id of the person that it is about, if it is about one.
          anyOf: [{type: string}, {type: 'null'}]
        subject: {description: 'A heading, or the person''s name as it should be shown.', type: string}
        outcome: {description: 'The result, in a phrase.', type: string}
        lines: {description: 'What else there is to say, a line each.', type: array, items: {type: string}}
        figures: {description: 'Odds as bars and tables, for a font of fixed width.', type: array, items: {type: string}}
        leg:
          description: In a voyage, the leg whose own report this is part of.
          anyOf: [{type: string}, {type: 'null'}]
        role:
          description: A `heading` begins the report, a leg or a chart. The `seed` ends the referee's report.
          anyOf: [{enum: [heading, seed]}, {type: 'null'}]
      required: [character, subject, outcome, lines]
    RevivalAnswer:
      title: RevivalAnswer
      description: The revival of a roster's sleepers.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        medic: {description: Who attended., $ref: '#/components/schemas/Attendant'}
        sleepers_assumed: {description: 'Whether everyone was taken for a sleeper, since nobody stated `low_berth`.', type: boolean}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/RevivalResult'}
        onward:
          description: Where the campaign stands. While there is a `next`, post that instead.
          $ref: '#/components/schemas/Onward'
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
        next: {description: 'In a 202: the request to repeat.', $ref: '#/components/schemas/RevivalRequest'}
        awaiting:
          description: 'In a 202: the rolls to ask for.'
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
      required: [seed]
    RevivalAwaiting:
      allOf:
      - {$ref: '#/components/schemas/Awaiting'}
      - type: object
        properties:
          next:
            description: The request to repeat, with its seed and the dice so far.
            $ref: '#/components/schemas/RevivalRequest'
        required: [next]
    RevivalLeg:
      title: RevivalLeg
      description: The revival of a roster's sleepers, as one leg of a voyage.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        medic: {description: Who attended., $ref: '#/components/schemas/Attendant'}
        sleepers_assumed: {description: 'Whether everyone was taken for a sleeper, since nobody stated `low_berth`.', type: boolean}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/RevivalResult'}
      required: [seed, rulings, skipped, skipped_because, unused_dice, medic, sleepers_assumed, results]
    RevivalOdds:
      title: RevivalOdds
      description: The odds of revival for a roster.
      type: object
      properties:
        medic: {description: Who would attend., $ref: '#/components/schemas/Attendant'}
        medic_unfit_because:
          description: What keeps `medic` from attending now. The odds are then for when they are fit.
          anyOf: [{enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]}, {type: 'null'}]
        sleepers_assumed: {description: 'Whether everyone was taken for a sleeper, since nobody stated `low_berth`.', type: boolean}
        ship: {description: Everyone together., $ref: '#/components/schemas/RevivalShipOdds'}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/RevivalOddsResult'}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [medic, medic_unfit_because, sleepers_assumed, ship, results, rulings, skipped, skipped_because]
    RevivalOddsResult:
      title: RevivalOddsResult
      description: One sleeper's prospects.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        outcomes:
          description: The chance of each outcome.
          type: object
          propertyNames: {enum: [badly_injured, complications, dead, injured, organ_damage, unharmed]}
          additionalProperties: {type: number, minimum: 0, maximum: 1}
      required: [id, name, outcomes]
    RevivalRequest:
      type: object
      description: Revival of the roster's sleepers, or of everyone if nobody states `low_berth`.
      properties:
        seed:
          description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as
            42, gives away every roll.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
        wait_for_players:
          description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`. Absent is
            true.
          type: [boolean, 'null']
        thaw:
          description: The ids of the only sleepers to revive, whether or not they are marked `stays_frozen`. An empty list is the same as absent,
            and so revives all who are due.
          type: [array, 'null']
          items: {description: An id., type: string, minLength: 1, maxLength: 128}
          maxItems: 2000
        medic: {description: Who attends., anyOf: [{$ref: '#/components/schemas/MedicForm'}, {type: 'null'}]}
        dice:
          description: 'Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.'
          type: [object, 'null']
          additionalProperties: {type: array, items: {type: integer, minimum: 1, maximum: 20}, minItems: 1, maxItems: 3}
      required: [characters]
      additionalProperties: false
    RevivalResult:
      title: RevivalResult
      description: How one sleeper woke. What does not apply is null.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        revival:
          description: The grade of the attendant's test or, in a 2d6 revival, of the deciding roll.
          enum: [catastrophic_failure, failure, outstanding_success, success]
        injury_test:
          description: The passenger's grade, if the attendant failed a d20 test.
          anyOf: [{enum: [catastrophic_failure, failure, outstanding_success, success]}, {type: 'null'}]
        outcome:
          description: What became of the passenger.
          enum: [badly_injured, complications, dead, injured, organ_damage, unharmed]
        chest_damage: {description: Points of new damage., anyOf: [{type: integer}, {type: 'null'}]}
        healing_delay_days: {description: Days before normal healing starts., anyOf: [{type: integer}, {type: 'null'}]}
        skin_weeks: {description: 'Weeks of ashen, creased skin.', anyOf: [{type: integer}, {type: 'null'}]}
        agility_loss: {description: Agility lost to poor motor control., anyOf: [{type: integer}, {type: 'null'}]}
        motor_weeks: {description: Weeks for which that Agility is lost., anyOf: [{type: integer}, {type: 'null'}]}
        needs_surgery: {description: Whether the damage heals only with surgery., type: boolean}
        current:
          description: The scores after wounds, if `berth_damage` is `characteristics`.
          anyOf: [{$ref: '#/components/schemas/Scores'}, {type: 'null'}]
        assumed:
          description: Which of them were not given, and were taken as 7.
          anyOf: [{type: array, items: {type: string}}, {type: 'null'}]
        rolls:
          description: The dice thrown, in order. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        condition:
          description: Only for a survivor who was frozen with misjump sickness.
          enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]
      required: [id, name, revival, injury_test, outcome, chest_damage, healing_delay_days, skin_weeks, agility_loss, motor_weeks, needs_surgery,
        current, assumed]
    RevivalShipOdds:
      title: RevivalShipOdds
      description: The prospects of all the sleepers.
      type: object
      properties:
        anyone_dies: {description: The chance of at least one death., type: number, minimum: 0, maximum: 1}
        expected_deaths: {description: The average number of deaths., type: number}
        deaths:
          description: The chance of exactly 0, 1, 2... deaths, for the low lottery. Left out of a summary.
          type: array
          items: {type: number, minimum: 0, maximum: 1}
      required: [anyone_dies, expected_deaths]
    Roll:
      title: Roll
      description: One throw of the dice, with its arithmetic.
      type: object
      properties:
        id:
          description: The roll's id. With the seed it fixes the faces, and it is the key in `dice`.
          type: string
        purpose: {description: What the roll decides., type: string}
        dice: {description: 'The dice to throw, such as `2d6`.', type: string}
        faces:
          description: What each die showed. Empty when only the sum of several dice was supplied.
          type: array
          items: {type: integer}
        modifiers: {description: The DMs that apply., type: array, items: {$ref: '#/components/schemas/Modifier'}}
        total: {description: The faces plus the modifiers., type: integer}
        target: {description: 'The number rolled against, if there is one.', anyOf: [{type: integer}, {type: 'null'}]}
        success:
          description: Whether it went well for the roller. Null without a target.
          anyOf: [{type: boolean}, {type: 'null'}]
        supplied: {description: Whether it came from `dice` and not from the seed., type: boolean}
      required: [id, purpose, dice, faces, modifiers, total, target, success, supplied]
    Rulebook:
      title: Rulebook
      description: All the rules.
      type: object
      properties:
        notice: {description: Whose game this is., type: string}
        procedures:
          description: The procedures, by the name in their paths.
          type: object
          additionalProperties: {$ref: '#/components/schemas/Procedure'}
        operator_notice:
          description: A legal notice from whoever runs this service, as plain text.
          anyOf: [{type: string}, {type: 'null'}]
      required: [notice, procedures, operator_notice]
    Ruling:
      title: Ruling
      description: Our decision where an author is silent.
      type: object
      properties:
        id: {description: A name to cite it by., type: string}
        decision: {description: What Sickbay does., type: string}
        reason: {description: Why., type: string}
      required: [id, decision, reason]
    Rulings:
      title: Rulings
      description: The rulings in force.
      type: object
      properties:
        characteristic_dm: {description: 'Whose table turns END into a DM, for sickness and healing.', enum: [cepheus, mongoose]}
        endurance_changes:
          description: The fixed change to END for each 2d6 total in a misjump, merged over the usual table.
          type: object
          additionalProperties: {type: integer}
        confirm_catastrophe: {description: Whether a catastrophic d20 needs a second failure., type: boolean}
        revival:
          description: Whose rule revives the sleepers.
          enum: [new_era, classic, cepheus, mongoose]
          type: string
        berth_damage:
          description: Whether a revival's damage stays on the chest's own track, or drains END, STR and DEX.
          enum: [characteristics, chest]
        endurance_lines_removed:
          description: The 2d6 totals that lose their fixed change, so that the roll costs 1 only if it is above current END.
          type: array
          items: {type: integer}
      required: []
    RulingsForm:
      type: object
      description: The rulings that a referee may overturn.
      properties:
        characteristic_dm:
          description: Whose table turns END into a DM, for sickness and healing. Absent is "mongoose".
          type: [string, 'null']
          enum: [mongoose, cepheus, null]
        endurance_changes:
          description: Changes to END by 2d6 total, merged over the misjump's Endurance table.
          type: [object, 'null']
          propertyNames: {enum: ['2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12']}
          additionalProperties: {description: The change to END., type: integer, minimum: -33, maximum: 33}
        confirm_catastrophe:
          description: Whether a catastrophic d20 is rolled again, a success making it a plain failure. Absent is false.
          type: [boolean, 'null']
        revival:
          description: Whose rule revives the sleepers. Absent is "new_era".
          type: [string, 'null']
          enum: [new_era, classic, cepheus, mongoose, null]
        berth_damage:
          description: Whether a revival's damage stays on the chest's own track, or drains END, STR and DEX. Absent is "chest".
          type: [string, 'null']
          enum: [chest, characteristics, null]
        endurance_lines_removed:
          description: The 2d6 totals that lose their fixed change, so that the roll costs 1 only if it is above current END.
          type: [array, 'null']
          items: {description: A 2d6 total., type: integer, minimum: 2, maximum: 12}
          maxItems: 11
      required: []
      additionalProperties: false
    Scores:
      title: Scores
      description: What is left of the physical scores.
      type: object
      properties:
        strength: {description: Current STR., type: integer}
        dexterity: {description: Current DEX., type: integer}
        endurance: {description: Current END., type: integer}
      required: [strength, dexterity, endurance]
    ShipDay:
      title: ShipDay
      description: One day aboard.
      type: object
      properties:
        day: {description: 'The day of the misjump, from 1.', type: integer}
        in_jump: {description: Whether the ship is still in jump space., type: boolean}
        target_number: {description: The day's TN. Null after exit., anyOf: [{type: integer}, {type: 'null'}]}
      required: [day, in_jump, target_number]
    SickDay:
      title: SickDay
      description: One person at the end of one day.
      type: object
      properties:
        day: {description: 'The day of the misjump, from 1.', type: integer}
        loss: {description: Points lost to misjump sickness., type: integer}
        endurance: {description: The END that is left., type: integer}
        condition:
          description: What that loss means.
          enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]
        change: {description: 'The points that came back today, or were lost if it is below 0.', type: integer}
        recovery_bonus: {description: What was added to the table's change for being out of jump space., type: integer}
      required: [day, loss, endurance, condition, change, recovery_bonus]
    Source:
      title: Source
      description: Where in a list a person was found.
      type: object
      properties:
        id: {description: The person's id in `characters`., type: string}
        lines:
          description: The lines that gave their name, scores, skill and marks. Empty for JSON.
          type: array
          items: {type: integer}
        other_names:
          description: If the name was guessed from the lines above, up to 5 others that it may be.
          type: array
          items: {type: string}
      required: [id, lines, other_names]
    Stage:
      title: Stage
      description: The time that a sufferer spends at one level.
      type: object
      properties:
        level: {description: 'From 7, the worst, down to 0.', type: integer}
        symptom: {description: The level's name., type: string}
        starts_at_seconds: {description: Counted from the check., type: integer}
        duration_seconds: {description: How long it lasts., type: integer}
        can_act: {description: Whether the level allows tasks., type: boolean}
        task_dm:
          description: The DM on every task. Null when none is possible.
          anyOf: [{type: integer}, {type: 'null'}]
        check_each_task: {description: Whether each task first needs the headache check., type: boolean}
        vomiting:
          description: Null unless the check against it failed.
          anyOf: [{enum: [sporadic, uncontrollable]}, {type: 'null'}]
      required: [level, symptom, starts_at_seconds, duration_seconds, can_act, task_dm, check_each_task, vomiting]
    StandIn:
      title: StandIn
      description: The best medic who could attend in place of one who cannot. They do so only if the referee names them.
      type: object
      properties:
        id: {description: The medic's id., type: string}
        skill: {description: Their Medical skill., type: integer}
      required: [id, skill]
    StatusAnswer:
      title: StatusAnswer
      description: How everyone is.
      type: object
      properties:
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        results:
          description: Everyone, in the roster's order, with the sleepers and the dead.
          type: array
          items: {$ref: '#/components/schemas/StatusResult'}
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [rulings, results]
    StatusRequest:
      type: object
      description: A roster. Any `onward` will do.
      properties:
        seed: {description: 'Passed over, since nothing is rolled.', type: [string, 'null'], minLength: 1, maxLength: 128}
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
      required: [characters]
      additionalProperties: false
    StatusResult:
      title: StatusResult
      description: How one person is.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        dead: {description: 'Stays on the roster, and makes no rolls. A fatal `loss` implies it.', type: boolean}
        chest_damage: {description: 'Points of damage to the chest, from low berths.', type: integer}
        healing_delay_days: {description: Days before that damage starts to heal., type: integer}
        needs_surgery: {description: The damage does not heal until the referee grants surgery., type: boolean}
        skin_days: {description: 'Days of ashen, creased skin that are left.', type: integer}
        motor_days: {description: 'Days of poor motor control, and so of lower Agility, that are left.', type: integer}
        strength_damage: {description: 'Wounds to STR, as a character sheet has them. They do not heal here.', type: integer}
        dexterity_damage: {description: Wounds to DEX. Someone with two physical scores at 0 cannot act., type: integer}
        endurance_damage: {description: Wounds to END. They lower the DM against jump sickness., type: integer}
        loss: {description: Points lost to misjump sickness., type: integer}
        sick: {description: Whether the sickness has struck and not yet ended., type: boolean}
        condition:
          description: What that loss means.
          enum: [critical, dead, impaired, incapacitated, light_duties, mild, sick_bay, well]
        cannot_act_because:
          description: What keeps this person from acting, if anything does.
          anyOf: [{enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]}, {type: 'null'}]
        current:
          description: The physical scores after wounds. `loss` is not counted.
          $ref: '#/components/schemas/Scores'
        assumed:
          description: The scores that were not given, and were taken as 7.
          type: array
          items: {type: string}
        overall:
          description: One word for a list. Someone `helpless` could not act even if awake. Someone `unwell` has any sickness, wound or after-effect.
          enum: [dead, helpless, unwell, well]
        after_sickness:
          description: The physical scores after `loss`. Wounds are not counted.
          $ref: '#/components/schemas/Scores'
        label: {description: 'What reports call this person, with namesakes told apart.', type: string}
        state: {description: 'Whether this person is awake, in a low berth, or dead.', enum: [asleep, awake, dead]}
        can_act: {description: Whether this person can attempt tasks., type: boolean}
        days_until_healed:
          description: Days awake and without care until the chest is whole. Null while surgery is needed, and for the dead.
          anyOf: [{type: integer}, {type: 'null'}]
      required: [id, name, dead, chest_damage, healing_delay_days, needs_surgery, skin_days, motor_days, strength_damage, dexterity_damage, endurance_damage,
        loss, sick, condition, cannot_act_because, current, assumed, overall, after_sickness, label, state, can_act, days_until_healed]
    Table:
      title: Table
      description: One table of a procedure.
      type: object
      properties:
        basis:
          description: Whether it is the author's, a rule of a published edition, or our ruling.
          enum: [author, edition, ruling]
        rows: {description: 'The table, in a shape of its own.'}
      required: [basis, rows]
    TaskAnswer:
      title: TaskAnswer
      description: The penalty on one task, for a roster.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        rolls:
          description: The ship's own rolls. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        level: {description: The level of jump sickness asked about., type: integer}
        task_number: {description: Which task this is., type: integer}
        results:
          description: One for each person concerned, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/TaskResult'}
        onward:
          description: Where the campaign stands. While there is a `next`, post that instead.
          $ref: '#/components/schemas/Onward'
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
        next: {description: 'In a 202: the request to repeat.', $ref: '#/components/schemas/TaskRequest'}
        awaiting:
          description: 'In a 202: the rolls to ask for.'
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
      required: [seed]
    TaskAwaiting:
      allOf:
      - {$ref: '#/components/schemas/Awaiting'}
      - type: object
        properties:
          next:
            description: The request to repeat, with its seed and the dice so far.
            $ref: '#/components/schemas/TaskRequest'
        required: [next]
    TaskRequest:
      type: object
      description: One task, attempted while jump sick.
      properties:
        seed:
          description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as
            42, gives away every roll.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
        wait_for_players:
          description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`. Absent is
            true.
          type: [boolean, 'null']
        level: {description: The level of jump sickness., type: integer, minimum: 0, maximum: 7}
        task_number:
          description: Part of the roll id, so that each task has its own dice. Absent is 1.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000
        dice:
          description: 'Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.'
          type: [object, 'null']
          additionalProperties: {type: array, items: {type: integer, minimum: 1, maximum: 20}, minItems: 1, maxItems: 3}
      required: [characters, level]
      additionalProperties: false
    TaskResult:
      title: TaskResult
      description: One person's penalty on the task.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        can_act: {description: Whether the task can be attempted., type: boolean}
        cannot_act_because:
          description: Why not. Null if they can.
          anyOf: [{enum: [asleep, critical, dead, incapacitated, jump_sickness, sick_bay, wounds]}, {type: 'null'}]
        task_dm: {description: The DM on it. Null when it cannot be attempted., anyOf: [{type: integer}, {type: 'null'}]}
        rolls:
          description: The dice thrown, in order. Left out of a summary.
          type: array
          items: {$ref: '#/components/schemas/Roll'}
      required: [id, name, can_act, cannot_act_because, task_dm]
    VoyageAnswer:
      title: VoyageAnswer
      description: The legs of one jump, each as its own call would answer. A leg that this call did not play is null.
      type: object
      properties:
        seed: {description: Send it again to get the same dice., type: string}
        log:
          description: The notable events of this call, in order.
          type: array
          items: {$ref: '#/components/schemas/Event'}
        first_day:
          description: The first day of a misjump that this call played, if it played any.
          anyOf: [{type: integer}, {type: 'null'}]
        last_day: {description: The last of them., anyOf: [{type: integer}, {type: 'null'}]}
        days_passed: {description: 'The days that this call played, for the campaign''s calendar.', type: integer}
        entry:
          description: Jump sickness on entering jump space.
          anyOf: [{$ref: '#/components/schemas/JumpLeg'}, {type: 'null'}]
        transit:
          description: The ordinary week in jump, for those who began it with misjump sickness.
          anyOf: [{type: array, items: {$ref: '#/components/schemas/RecoveryResult'}}, {type: 'null'}]
        misjump: {description: Misjump sickness., anyOf: [{$ref: '#/components/schemas/MisjumpLeg'}, {type: 'null'}]}
        exit:
          description: Jump sickness on leaving jump space.
          anyOf: [{$ref: '#/components/schemas/JumpLeg'}, {type: 'null'}]
        low_passage:
          description: Revival. After a misjump there is none unless the referee asks.
          anyOf: [{$ref: '#/components/schemas/RevivalLeg'}, {type: 'null'}]
        revival_waited_seconds: {description: How long the revival waited for the attendant's jump sickness., type: integer}
        no_revival_because:
          description: 'For the referee, if the doctor cannot open the berths, or a death calls off the thaw: why, and what to do.'
          anyOf: [{type: string}, {type: 'null'}]
        stand_in:
          description: 'With `no_revival_because`: the best medic who could attend, if named as `medic`.'
          anyOf: [{$ref: '#/components/schemas/StandIn'}, {type: 'null'}]
        left_frozen:
          description: 'Once the ship has emerged: the ids of the sleepers who are due and have not been revived.'
          type: array
          items: {type: string}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        next:
          description: Post it to the voyage's call to carry on. Null when it has ended.
          anyOf: [{$ref: '#/components/schemas/VoyageRequest'}, {type: 'null'}]
        dice_left_behind:
          description: The ids of unused dice that would have made `next` too large. Send them again later.
          type: array
          items: {type: string}
        onward:
          description: Where the campaign stands. While there is a `next`, post that instead.
          $ref: '#/components/schemas/Onward'
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
        awaiting:
          description: 'In a 202: the rolls to ask for.'
          type: array
          items: {$ref: '#/components/schemas/AwaitedRoll'}
      required: [seed]
    VoyageAwaiting:
      allOf:
      - {$ref: '#/components/schemas/Awaiting'}
      - type: object
        properties:
          next:
            description: The request to repeat, with its seed and the dice so far.
            $ref: '#/components/schemas/VoyageRequest'
        required: [next]
    VoyageOdds:
      title: VoyageOdds
      description: The odds from here to the end of a voyage. While a misjump's exit is undecided, only `by_exit_day` has any.
      type: object
      properties:
        rulings: {description: The rulings in force., $ref: '#/components/schemas/Rulings'}
        skipped:
          description: The ids of the people whom this procedure does not concern.
          type: array
          items: {type: string}
        skipped_because:
          description: 'Why each of them is skipped. Each is one of: `asleep`, `awake`, `dead`.'
          type: object
          additionalProperties: {type: string}
        unused_dice: {description: The ids of supplied rolls that were not needed., type: array, items: {type: string}}
        jump: {description: The jump in question., $ref: '#/components/schemas/Jump'}
        accuracy_assumed: {description: Whether the request said nothing of how the jump went., type: boolean}
        exit_after_day:
          description: The last day spent in jump, if the referee has decided it.
          anyOf: [{type: integer}, {type: 'null'}]
        last_day:
          description: The last day of a misjump on which deaths count. An ordinary jump counts them to its end.
          anyOf: [{type: integer}, {type: 'null'}]
        thaw_day:
          description: The day of a misjump after which `medic` would first try.
          anyOf: [{type: integer}, {type: 'null'}]
        medic:
          description: Who attends the planned revival. Null without one.
          anyOf: [{$ref: '#/components/schemas/Attendant'}, {type: 'null'}]
        medic_fit:
          description: The chance that `medic` can act on the planned day. If no revival ever comes, nobody frozen is harmed.
          anyOf: [{type: number, minimum: 0, maximum: 1}, {type: 'null'}]
        equals:
          description: The ids of any doctors as good as `medic`, who attend with the same odds if `medic` cannot.
          type: array
          items: {type: string}
        no_revival_because:
          description: 'If the doctor cannot attend a planned revival: why not.'
          anyOf: [{type: string}, {type: 'null'}]
        stand_in:
          description: 'With `no_revival_because`: the best medic who could attend, if named as `medic`.'
          anyOf: [{$ref: '#/components/schemas/StandIn'}, {type: 'null'}]
        left_frozen:
          description: The ids of the sleepers who are due, and for whom no revival comes.
          type: array
          items: {type: string}
        ship: {description: Everyone together., anyOf: [{$ref: '#/components/schemas/VoyageShipOdds'}, {type: 'null'}]}
        by_exit_day:
          description: 'Until the ship emerges from a misjump: the exits it could have.'
          type: array
          items: {$ref: '#/components/schemas/ExitDayOdds'}
        results:
          description: Everyone who is alive, in the roster's order.
          type: array
          items: {$ref: '#/components/schemas/VoyageOddsResult'}
        report:
          description: 'With `format=report`: the words.'
          type: array
          items: {$ref: '#/components/schemas/ReportBlock'}
        messages:
          description: 'With a chat format: what to post.'
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [rulings, skipped, skipped_because, jump, accuracy_assumed, exit_after_day, by_exit_day]
    VoyageOddsResult:
      title: VoyageOddsResult
      description: One person's prospects. A sleeper's are those of the planned revival, whenever it comes.
      type: object
      properties:
        id: {description: The person's id., type: string}
        name: {description: 'The person''s name, if one was given.', anyOf: [{type: string}, {type: 'null'}]}
        low_berth: {description: Whether this person is a sleeper., type: boolean}
        jump_sick:
          description: The chance of a bout at any check that is still to come.
          type: number
          minimum: 0
          maximum: 1
        falls_sick:
          description: The chance of having misjump sickness now, or getting it.
          type: number
          minimum: 0
          maximum: 1
        cannot_act_at_emergence:
          description: For any reason, death included. Null for a sleeper, and once the ship has emerged.
          anyOf: [{type: number, minimum: 0, maximum: 1}, {type: 'null'}]
        dies:
          description: The chance of death by `last_day`. For a sleeper it is at a planned revival or, after a misjump, within 30 days of it from
            the sickness that they were frozen with.
          type: number
          minimum: 0
          maximum: 1
        outcomes:
          description: Of a sleeper's revival alone, if one is planned.
          anyOf:
          - type: object
            propertyNames: {enum: [badly_injured, complications, dead, injured, organ_damage, unharmed]}
            additionalProperties: {type: number, minimum: 0, maximum: 1}
          - {type: 'null'}
      required: [id, name, low_berth, jump_sick, falls_sick, cannot_act_at_emergence, dies, outcomes]
    VoyageRequest:
      type: object
      description: Every leg of one jump, or one step of it. An answer's `next` is one of these.
      properties:
        seed:
          description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as
            42, gives away every roll.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
        characters:
          description: 'The people aboard: at most 2,000 once `count` is expanded.'
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/CharacterForm'}
        rulings: {description: Rulings to overturn., anyOf: [{$ref: '#/components/schemas/RulingsForm'}, {type: 'null'}]}
        wait_for_players:
          description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`. Absent is
            true.
          type: [boolean, 'null']
        inaccuracy:
          description: 'Levels of inaccuracy: 8 or more is a misjump. Leave it out beside `jump_roll` or `jump_effect`. With none of them, it
            is 0.'
          type: [integer, 'null']
          minimum: 0
          maximum: 30
        jump_roll:
          description: 'Instead of `inaccuracy`: the ship''s jump roll in Mongoose''s first edition or Cepheus, where 8 or more is accurate and
            0 or less a misjump. For the second edition, use `jump_effect`.'
          type: [integer, 'null']
          minimum: -22
          maximum: 99
        jump_effect:
          description: 'Instead of `inaccuracy`: the Effect of the engineer''s check in Mongoose''s second edition, where 0 or more is accurate
            and -3 or less a misjump.'
          type: [integer, 'null']
          minimum: -99
          maximum: 99
        at_seconds:
          description: Asks how everyone is this long after entry, for that check, and after emergence, for the exit check.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
        thaw:
          description: 'In a `next`: the ids of sleepers to revive now. The call then plays nothing else. An empty list is the same as absent.'
          type: [array, 'null']
          items: {description: An id., type: string, minLength: 1, maxLength: 128}
          maxItems: 2000
        medic: {description: Who attends., anyOf: [{$ref: '#/components/schemas/MedicForm'}, {type: 'null'}]}
        dice:
          description: 'Physical rolls by roll id: the faces, or one number that is their sum before any DM or multiplier.'
          type: [object, 'null']
          additionalProperties: {type: array, items: {type: integer, minimum: 1, maximum: 20}, minItems: 1, maxItems: 3}
        exit_after_day:
          description: The last day of a misjump. Giving it makes the voyage one.
          type: [integer, 'null']
          minimum: 1
          maximum: 99999
        target_number:
          description: The TN of `first_day`. Absent is 11 on day 1; a later day in jump requires it.
          type: [integer, 'null']
          minimum: -1000000
          maximum: 1000000
        thaw_after_days:
          description: Plans one revival of all who are due, this many days after a misjump's exit, or as soon after as the doctor can attend.
            Without it, the berths stay shut after a misjump. The doctor's death takes it out of `next`.
          type: [integer, 'null']
          minimum: 0
          maximum: 365
        thaw_medic:
          description: Who attends `thaw`, in place of `medic`.
          anyOf: [{$ref: '#/components/schemas/MedicForm'}, {type: 'null'}]
        days_to_roll:
          description: 'Plays the voyage by steps: first the entry alone, and then this many days of a misjump in each call. A step stops at the
            exit. To play on to the end, leave this out.'
          type: [integer, 'null']
          minimum: 1
          maximum: 365
        played:
          description: What earlier steps have played. Leave it as `next` has it.
          type: [array, 'null']
          items: {type: string, enum: [entry, exit, low_passage]}
          maxItems: 3
        first_day:
          description: The next day of the misjump. Leave it as `next` has it. Absent is 1.
          type: [integer, 'null']
          minimum: 1
          maximum: 100000
      required: [characters]
      additionalProperties: false
    VoyageShipOdds:
      title: VoyageShipOdds
      description: The prospects of the whole roster.
      type: object
      properties:
        anyone_falls_sick:
          description: The chance that anyone awake has misjump sickness now, or gets it.
          type: number
          minimum: 0
          maximum: 1
        expected_deaths: {description: 'The average number of deaths, with those of the revival.', type: number}
      required: [anyone_falls_sick, expected_deaths]
  parameters:
    format:
      name: format
      in: query
      description: The form of the answer. Absent is `json`. `report` adds `report` to the JSON answer, and a chat format adds `messages`.
      required: false
      schema: {type: string, enum: [json, report, discord, foundry]}
    detail:
      name: detail
      in: query
      description: A summary leaves out the breakdowns, such as the rolls. Absent is `summary` for chat messages, and `full` for everything else.
      required: false
      schema: {type: string, enum: [full, summary]}
    audience:
      name: audience
      in: query
      description: Whom the words are for. Players are told only what the crew could know. Absent is `player` for chat, and `referee` otherwise.
      required: false
      schema: {type: string, enum: [referee, player]}
    advice:
      name: advice
      in: query
      description: Whether the referee's words, and refusals, go on to say what to post next. A client with its own controls can turn that off.
        Absent is true.
      required: false
      schema: {type: boolean}
    group:
      name: group
      in: query
      description: Whether people who fared alike may share a line of a summary, or a chart of odds. Absent is false for `report`, which then
        has a block for each person, and true for everything else.
      required: false
      schema: {type: boolean}
    seed:
      name: seed
      in: query
      description: Fixes every die. Leave it out, and the server draws one that cannot be guessed. A seed that players can guess, such as 42,
        gives away every roll.
      required: false
      schema: {type: string, minLength: 1, maxLength: 128}
      example: beowulf
    id:
      name: id
      in: query
      description: Keys the dice. Defaults to the name, else to the place in the list, from 1.
      required: false
      schema: {type: string, minLength: 1, maxLength: 128}
    name:
      name: name
      in: query
      description: What reports call this person.
      required: false
      schema: {type: string, minLength: 1, maxLength: 100}
      example: Ana
    count:
      name: count
      in: query
      description: Makes this many alike, with ids `ID#1`, `ID#2` and so on.
      required: false
      schema: {type: integer, minimum: 1, maximum: 2000}
    upp:
      name: upp
      in: query
      description: STR DEX END INT EDU SOC in eHex, such as `777A98`. A score given by name wins.
      required: false
      schema: {type: string}
      example: 787A96
    strength:
      name: strength
      in: query
      description: STR. Where it is needed and not given, it is 7.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    dexterity:
      name: dexterity
      in: query
      description: DEX, also called Agility. Where it is needed and not given, it is 7.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    agility:
      name: agility
      in: query
      description: Another name for `dexterity`.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    endurance:
      name: endurance
      in: query
      description: END, also called Constitution.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    constitution:
      name: constitution
      in: query
      description: Another name for `endurance`.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    intelligence:
      name: intelligence
      in: query
      description: INT. An attendant without it has 7.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    education:
      name: education
      in: query
      description: EDU. An attendant without it has 6.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    strength_damage:
      name: strength_damage
      in: query
      description: Wounds to STR, as a character sheet has them. They do not heal here.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    dexterity_damage:
      name: dexterity_damage
      in: query
      description: Wounds to DEX. Someone with two physical scores at 0 cannot act.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    endurance_damage:
      name: endurance_damage
      in: query
      description: Wounds to END. They lower the DM against jump sickness.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    susceptibility:
      name: susceptibility
      in: query
      description: How prone to jump sickness.
      required: false
      schema: {type: string, enum: [normal, susceptible, highly_susceptible], default: normal}
    sickness_dm:
      name: sickness_dm
      in: query
      description: The referee's extra DM on the check to avoid jump sickness.
      required: false
      schema: {type: integer, minimum: -30, maximum: 30, default: 0}
    low_berth:
      name: low_berth
      in: query
      description: A sleeper makes no sickness rolls. If nobody states this, low passage takes everyone for one.
      required: false
      schema: {type: boolean}
    stays_frozen:
      name: stays_frozen
      in: query
      description: 'A sleeper who is revived only by name: a passenger booked through, or a patient kept for a hospital. It needs `low_berth`.'
      required: false
      schema: {type: boolean, default: false}
    medical_skill:
      name: medical_skill
      in: query
      description: Lets a waking person attend revivals. 0 is a skill. Absent is untrained.
      required: false
      schema: {type: integer, minimum: 0, maximum: 20}
    loss:
      name: loss
      in: query
      description: Points lost to misjump sickness. END + STR + DEX is fatal.
      required: false
      schema: {type: integer, minimum: 0, maximum: 99, default: 0}
    sick:
      name: sick
      in: query
      description: Has misjump sickness. Any `loss` implies it.
      required: false
      schema: {type: boolean, default: false}
    overworked:
      name: overworked
      in: query
      description: Works on through misjump sickness, which worsens it.
      required: false
      schema: {type: boolean, default: false}
    rolls_own_dice:
      name: rolls_own_dice
      in: query
      description: Rolls with a target wait for the player's own dice.
      required: false
      schema: {type: boolean, default: false}
    dead:
      name: dead
      in: query
      description: Stays on the roster, and makes no rolls. A fatal `loss` implies it.
      required: false
      schema: {type: boolean, default: false}
    chest_damage:
      name: chest_damage
      in: query
      description: Points of damage to the chest, from low berths.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    healing_delay_days:
      name: healing_delay_days
      in: query
      description: Days before that damage starts to heal.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    needs_surgery:
      name: needs_surgery
      in: query
      description: The damage does not heal until the referee grants surgery.
      required: false
      schema: {type: boolean, default: false}
    skin_days:
      name: skin_days
      in: query
      description: Days of ashen, creased skin that are left.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    motor_days:
      name: motor_days
      in: query
      description: Days of poor motor control, and so of lower Agility, that are left.
      required: false
      schema: {type: integer, minimum: 0, maximum: 999, default: 0}
    rulings.characteristic_dm:
      name: rulings.characteristic_dm
      in: query
      description: Whose table turns END into a DM, for sickness and healing.
      required: false
      schema: {type: string, enum: [mongoose, cepheus], default: mongoose}
    rulings.confirm_catastrophe:
      name: rulings.confirm_catastrophe
      in: query
      description: Whether a catastrophic d20 is rolled again, a success making it a plain failure.
      required: false
      schema: {type: boolean, default: false}
    rulings.revival:
      name: rulings.revival
      in: query
      description: Whose rule revives the sleepers.
      required: false
      schema: {type: string, enum: [new_era, classic, cepheus, mongoose], default: new_era}
    rulings.berth_damage:
      name: rulings.berth_damage
      in: query
      description: Whether a revival's damage stays on the chest's own track, or drains END, STR and DEX.
      required: false
      schema: {type: string, enum: [chest, characteristics], default: chest}
    rulings.endurance_lines_removed:
      name: rulings.endurance_lines_removed
      in: query
      description: The 2d6 totals that lose their fixed change, so that the roll costs 1 only if it is above current END.
      required: false
      schema:
        type: array
        items: {description: A 2d6 total., type: integer, minimum: 2, maximum: 12}
        maxItems: 11
    wait_for_players:
      name: wait_for_players
      in: query
      description: Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`.
      required: false
      schema: {type: boolean, default: true}
    inaccuracy:
      name: inaccuracy
      in: query
      description: 'Levels of inaccuracy: 8 or more is a misjump. Leave it out beside `jump_roll` or `jump_effect`. With none of them, it is 0.'
      required: false
      schema: {type: integer, minimum: 0, maximum: 30}
      example: 2
    jump_roll:
      name: jump_roll
      in: query
      description: 'Instead of `inaccuracy`: the ship''s jump roll in Mongoose''s first edition or Cepheus, where 8 or more is accurate and 0
        or less a misjump. For the second edition, use `jump_effect`.'
      required: false
      schema: {type: integer, minimum: -22, maximum: 99}
    jump_effect:
      name: jump_effect
      in: query
      description: 'Instead of `inaccuracy`: the Effect of the engineer''s check in Mongoose''s second edition, where 0 or more is accurate and
        -3 or less a misjump.'
      required: false
      schema: {type: integer, minimum: -99, maximum: 99}
    at_seconds:
      name: at_seconds
      in: query
      description: Asks how everyone is this long after entry, for that check, and after emergence, for the exit check.
      required: false
      schema: {type: integer, minimum: 0, maximum: 9007199254740991}
    checks:
      name: checks
      in: query
      description: Which checks to make. An empty list is the same as absent.
      required: false
      schema: {type: array, items: {type: string, enum: [entry, exit]}, maxItems: 2, default: [entry, exit]}
      explode: false
      example: [exit]
    level:
      name: level
      in: query
      description: The level of jump sickness.
      required: true
      schema: {type: integer, minimum: 0, maximum: 7}
      example: 0
    task_number:
      name: task_number
      in: query
      description: Part of the roll id, so that each task has its own dice.
      required: false
      schema: {type: integer, minimum: 1, maximum: 1000000, default: 1}
    exit_after_day:
      name: exit_after_day
      in: query
      description: The last day spent in jump. Leave it out while undecided.
      required: false
      schema: {type: integer, minimum: 0, maximum: 99999}
    first_day:
      name: first_day
      in: query
      description: The first day to roll.
      required: false
      schema: {type: integer, minimum: 1, maximum: 100000, default: 1}
    target_number:
      name: target_number
      in: query
      description: The TN of `first_day`. Absent is 11 on day 1; a later day in jump requires it.
      required: false
      schema: {type: integer, minimum: -1000000, maximum: 1000000}
      example: 6
    days_to_roll:
      name: days_to_roll
      in: query
      description: Absent is 1. With `exit_after_day` it is until the sickness is over or, for odds, 30 days past exit.
      required: false
      schema: {type: integer, minimum: 1, maximum: 365}
      example: 2
    thaw:
      name: thaw
      in: query
      description: The ids of the only sleepers to revive, whether or not they are marked `stays_frozen`. An empty list is the same as absent,
        and so revives all who are due.
      required: false
      schema:
        type: array
        items: {description: An id., type: string, minLength: 1, maxLength: 128}
        maxItems: 2000
    medic.id:
      name: medic.id
      in: query
      description: The id of someone on the roster, whose own skill is then used.
      required: false
      schema: {type: string, minLength: 1, maxLength: 128}
    medic.skill:
      name: medic.skill
      in: query
      description: An outsider's Medical skill. One who is not `unskilled` has 3 unless it is given.
      required: false
      schema: {type: integer, minimum: 0, maximum: 20}
      example: 2
    medic.unskilled:
      name: medic.unskilled
      in: query
      description: The attendant is not on the roster, and has no Medical skill.
      required: false
      schema: {type: boolean}
    medic.education:
      name: medic.education
      in: query
      description: An outsider's EDU, which is otherwise 6.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
      example: 9
    medic.intelligence:
      name: medic.intelligence
      in: query
      description: An outsider's INT, which is otherwise 7. The `mongoose` revival uses it.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    medic.difficulty:
      name: medic.difficulty
      in: query
      description: For the `new_era` revival. Absent is `difficult`, or `formidable` for the unskilled.
      required: false
      schema: {type: string, enum: [easy, average, difficult, formidable, impossible]}
    medic.dm:
      name: medic.dm
      in: query
      description: 'For the 2d6 revivals: the referee''s DM on the deciding roll. Mongoose gives +1 for a berth of TL12 or more, and +2 for taking
        hours over it. Its printings before 2022 are a DM of -2.'
      required: false
      schema: {type: integer, minimum: -10, maximum: 10}
    days:
      name: days
      in: query
      description: How many days pass.
      required: true
      schema: {type: integer, minimum: 1, maximum: 365}
      example: 7
    surgery:
      name: surgery
      in: query
      description: The ids of those who have surgery first.
      required: false
      schema:
        type: array
        items: {description: An id., type: string, minLength: 1, maxLength: 128}
        maxItems: 2000
    thaw_after_days:
      name: thaw_after_days
      in: query
      description: Plans one revival of all who are due, this many days after a misjump's exit, or as soon after as the doctor can attend. Without
        it, the berths stay shut after a misjump. The doctor's death takes it out of `next`.
      required: false
      schema: {type: integer, minimum: 0, maximum: 365}
    thaw_medic.id:
      name: thaw_medic.id
      in: query
      description: The id of someone on the roster, whose own skill is then used.
      required: false
      schema: {type: string, minLength: 1, maxLength: 128}
    thaw_medic.skill:
      name: thaw_medic.skill
      in: query
      description: An outsider's Medical skill. One who is not `unskilled` has 3 unless it is given.
      required: false
      schema: {type: integer, minimum: 0, maximum: 20}
    thaw_medic.unskilled:
      name: thaw_medic.unskilled
      in: query
      description: The attendant is not on the roster, and has no Medical skill.
      required: false
      schema: {type: boolean}
    thaw_medic.education:
      name: thaw_medic.education
      in: query
      description: An outsider's EDU, which is otherwise 6.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    thaw_medic.intelligence:
      name: thaw_medic.intelligence
      in: query
      description: An outsider's INT, which is otherwise 7. The `mongoose` revival uses it.
      required: false
      schema: {type: integer, minimum: 0, maximum: 33}
    thaw_medic.difficulty:
      name: thaw_medic.difficulty
      in: query
      description: For the `new_era` revival. Absent is `difficult`, or `formidable` for the unskilled.
      required: false
      schema: {type: string, enum: [easy, average, difficult, formidable, impossible]}
    thaw_medic.dm:
      name: thaw_medic.dm
      in: query
      description: 'For the 2d6 revivals: the referee''s DM on the deciding roll. Mongoose gives +1 for a berth of TL12 or more, and +2 for taking
        hours over it. Its printings before 2022 are a DM of -2.'
      required: false
      schema: {type: integer, minimum: -10, maximum: 10}
    played:
      name: played
      in: query
      description: What earlier steps have played. Leave it as `next` has it.
      required: false
      schema: {type: array, items: {type: string, enum: [entry, exit, low_passage]}, maxItems: 3}
      explode: false
    procedure:
      name: procedure
      in: path
      required: true
      description: The procedure's name.
      schema: {type: string, enum: [jump-sickness, misjump-sickness, low-passage, recovery, voyage]}
      example: voyage
  responses:
    Problem400:
      description: The body is not JSON, or the query is not UTF-8.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Problem404:
      description: There is no such procedure.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Problem413:
      description: The body is larger than 4 MiB.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Problem415:
      description: The body is compressed, or is a form.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Problem422:
      description: The request has faults, or the rules cannot be played as it asks.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Problem503:
      description: The service is too busy for a call of this size. Try again after the seconds in `Retry-After`.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
  examples:
    roll_jump_sickness:
      value:
        seed: beowulf
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        rolls:
        - id: exit.timing
          purpose: Minutes from the exit check to emergence
          dice: 1d6
          faces: [4]
          modifiers: []
          total: 4
          target: null
          success: null
          supplied: false
        unused_dice: []
        jump: {kind: inaccurate, inaccuracy: 2}
        checks: [exit]
        seconds_before_emergence: 240
        at_seconds: null
        results:
        - id: Ana
          name: Ana
          checks:
          - moment: exit
            sick: false
            effect: 3
            severity: null
            recovery_seconds: 0
            stages: []
            rolls:
            - id: exit.check:Ana
              purpose: Avoid jump sickness on exit
              dice: 2d6
              faces: [5, 6]
              modifiers: [{source: routine_task, value: 2}, {source: inaccuracy, value: -2}]
              total: 11
              target: 8
              success: true
              supplied: false
          at_emergence: null
          can_act_at_emergence: true
          cannot_act_because: null
        onward:
          seed: fe2451cb008ab300eac78da0
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters:
          - id: Ana
            endurance: 7
            name: Ana
            strength: 7
            dexterity: 8
            education: 9
            low_berth: false
            intelligence: 10
    jump_sickness_odds:
      value:
        jump: {kind: inaccurate, inaccuracy: 2}
        ship: {anyone_sick: 0.583333333333, expected_sick: 0.583333333333}
        results:
        - id: Ana
          name: Ana
          sick_per_check: 0.583333333333
          sick_in_any_check: 0.583333333333
          levels:
            '2': 0.027777777778
            '3': 0.050925925926
            '4': 0.069444444444
            '5': 0.083333333333
            '6': 0.092592592593
            '7': 0.259259259259
          recovery_seconds: {mean: 4911.388888888889, median: 4920, p90: 6910, max: 8760}
          cannot_act_at_emergence: 0.352380544124
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        unused_dice: []
    roll_task:
      value:
        seed: beowulf
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        rolls: []
        unused_dice: []
        level: 0
        task_number: 1
        results:
        - id: Ana
          name: Ana
          can_act: true
          cannot_act_because: null
          task_dm: -1
          rolls:
          - id: task1.headache:Ana
            purpose: Work through the headache on task 1, level 0
            dice: 2d6
            faces: [5, 2]
            modifiers: []
            total: 7
            target: 8
            success: false
            supplied: false
        onward:
          seed: fe2451cb008ab300eac78da0
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters:
          - id: Ana
            endurance: 7
            name: Ana
            strength: 7
            dexterity: 8
            education: 9
            low_berth: false
            intelligence: 10
    roll_misjump_sickness:
      value:
        seed: beowulf
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        rolls:
        - id: day1.target
          purpose: Day 1 roll for the next TN
          dice: 2d6
          faces: [1, 5]
          modifiers: []
          total: 6
          target: 6
          success: true
          supplied: false
        - id: day2.target
          purpose: Day 2 roll for the next TN
          dice: 2d6
          faces: [6, 6]
          modifiers: []
          total: 12
          target: 6
          success: false
          supplied: false
        unused_dice: []
        stopped: days_rolled
        first_day: 1
        exit_after_day: null
        days: [{day: 1, in_jump: true, target_number: 6}, {day: 2, in_jump: true, target_number: 6}]
        days_passed: 2
        next_target_number: 4
        results:
        - id: Ana
          name: Ana
          loss: 0
          sick: false
          condition: well
          current: {strength: 7, dexterity: 8, endurance: 7}
          assumed: []
          was_sick: false
          fell_sick_on: null
          days:
          - day: 1
            loss: 0
            endurance: 7
            condition: well
            change: 0
            recovery_bonus: 0
            rolls:
            - id: day1.onset:Ana
              purpose: Day 1 onset
              dice: 2d6
              faces: [5, 1]
              modifiers: []
              total: 6
              target: 6
              success: true
              supplied: false
          - day: 2
            loss: 0
            endurance: 7
            condition: well
            change: 0
            recovery_bonus: 0
            rolls:
            - id: day2.onset:Ana
              purpose: Day 2 onset
              dice: 2d6
              faces: [1, 4]
              modifiers: []
              total: 5
              target: 6
              success: true
              supplied: false
        next:
          seed: beowulf
          first_day: 3
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters: [{id: Ana, endurance: 7, name: Ana, strength: 7, dexterity: 8, education: 9, intelligence: 10}]
          target_number: 4
          days_to_roll: 2
        onward:
          seed: fe2451cb008ab300eac78da0
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters:
          - id: Ana
            endurance: 7
            name: Ana
            strength: 7
            dexterity: 8
            education: 9
            low_berth: false
            intelligence: 10
    misjump_sickness_odds:
      value:
        first_day: 1
        days_to_roll: 2
        target_number: 6
        exit_after_day: null
        ship: {anyone_falls_sick: 0.452101105253, expected_deaths: 0.0}
        results:
        - id: Ana
          name: Ana
          falls_sick: 0.452101105253
          dies: 0.0
          days:
          - day: 1
            conditions:
              well: 0.756944444444
              mild: 0.226851851852
              impaired: 0.016203703704
              light_duties: 0.0
              sick_bay: 0.0
              incapacitated: 0.0
              critical: 0.0
              dead: 0.0
          - day: 2
            conditions:
              well: 0.554200335077
              mild: 0.283779447207
              impaired: 0.14401610249
              light_duties: 0.017554012346
              sick_bay: 0.000450102881
              incapacitated: 0.0
              critical: 0.0
              dead: 0.0
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        unused_dice: []
    roll_low_passage:
      value:
        seed: beowulf
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        rolls: []
        unused_dice: []
        medic:
          id: null
          skill: 2
          education: 9
          intelligence: 7
          asset: 11
          difficulty: difficult
          target: 11
          dm: 0
          meets_commercial_standard: false
          assumed: []
        sleepers_assumed: true
        results:
        - id: Ana
          name: Ana
          revival: failure
          injury_test: outstanding_success
          outcome: injured
          chest_damage: 3
          healing_delay_days: 5
          skin_weeks: 3
          agility_loss: null
          motor_weeks: null
          needs_surgery: false
          current: null
          assumed: null
          rolls:
          - id: thaw.medic:Ana
            purpose: Attendant's revival test
            dice: 1d20
            faces: [16]
            modifiers: []
            total: 16
            target: 11
            success: false
            supplied: false
          - id: thaw.injury:Ana
            purpose: Limit the injury
            dice: 1d20
            faces: [1]
            modifiers: []
            total: 1
            target: 14
            success: true
            supplied: false
          - id: thaw.damage:Ana
            purpose: Chest damage
            dice: 1d6
            faces: [3]
            modifiers: []
            total: 3
            target: null
            success: null
            supplied: false
          - id: thaw.healing_delay:Ana
            purpose: Days before healing starts
            dice: 1d6
            faces: [5]
            modifiers: []
            total: 5
            target: null
            success: null
            supplied: false
          - id: thaw.skin_weeks:Ana
            purpose: Weeks of ashen skin
            dice: 1d6
            faces: [3]
            modifiers: []
            total: 3
            target: null
            success: null
            supplied: false
        onward:
          seed: fe2451cb008ab300eac78da0
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters:
          - id: Ana
            endurance: 7
            name: Ana
            strength: 7
            dexterity: 8
            education: 9
            low_berth: false
            chest_damage: 3
            healing_delay_days: 5
            skin_days: 21
            intelligence: 10
    low_passage_odds:
      value:
        medic:
          id: null
          skill: 2
          education: 9
          intelligence: 7
          asset: 11
          difficulty: difficult
          target: 11
          dm: 0
          meets_commercial_standard: false
          assumed: []
        medic_unfit_because: null
        sleepers_assumed: true
        ship: {anyone_dies: 0.0, expected_deaths: 0.0, deaths: [1.0, 0.0]}
        results:
        - id: Ana
          name: Ana
          outcomes: {unharmed: 0.225, complications: 0.325, injured: 0.09, badly_injured: 0.225, organ_damage: 0.135, dead: 0.0}
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        unused_dice: []
    roll_recovery:
      value:
        seed: beowulf
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        rolls: []
        unused_dice: []
        days: 7
        days_passed: 7
        medic: null
        results:
        - id: Ana
          name: Ana
          dead: false
          chest_damage: 2
          healing_delay_days: 0
          needs_surgery: false
          skin_days: 0
          motor_days: 0
          strength_damage: 0
          dexterity_damage: 0
          endurance_damage: 0
          loss: 2
          sick: true
          condition: impaired
          cannot_act_because: null
          current: {strength: 7, dexterity: 8, endurance: 7}
          assumed: []
          had_surgery: false
          healed: 7
          heals_per_day: 1
          days_until_healed: 2
          days_until_healed_without_care: 2
          days:
          - {day: 1, loss: 2, endurance: 5, condition: impaired, change: 0, recovery_bonus: 1}
          - {day: 2, loss: 1, endurance: 6, condition: mild, change: 1, recovery_bonus: 1}
          - {day: 3, loss: 2, endurance: 5, condition: impaired, change: -1, recovery_bonus: 1}
          - {day: 4, loss: 2, endurance: 5, condition: impaired, change: 0, recovery_bonus: 1}
          - {day: 5, loss: 2, endurance: 5, condition: impaired, change: 0, recovery_bonus: 1}
          - {day: 6, loss: 2, endurance: 5, condition: impaired, change: 0, recovery_bonus: 1}
          - {day: 7, loss: 2, endurance: 5, condition: impaired, change: 0, recovery_bonus: 1}
          rolls:
          - id: day1.endurance:Ana
            purpose: Day 1 Endurance
            dice: 2d6
            faces: [5, 5]
            modifiers: []
            total: 10
            target: 5
            success: true
            supplied: false
          - id: day2.endurance:Ana
            purpose: Day 2 Endurance
            dice: 2d6
            faces: [2, 2]
            modifiers: []
            total: 4
            target: 5
            success: true
            supplied: false
          - id: day3.endurance:Ana
            purpose: Day 3 Endurance
            dice: 2d6
            faces: [6, 6]
            modifiers: []
            total: 12
            target: 6
            success: false
            supplied: false
          - id: day4.endurance:Ana
            purpose: Day 4 Endurance
            dice: 2d6
            faces: [6, 5]
            modifiers: []
            total: 11
            target: 5
            success: true
            supplied: false
          - id: day5.endurance:Ana
            purpose: Day 5 Endurance
            dice: 2d6
            faces: [6, 2]
            modifiers: []
            total: 8
            target: 5
            success: true
            supplied: false
          - id: day6.endurance:Ana
            purpose: Day 6 Endurance
            dice: 2d6
            faces: [6, 5]
            modifiers: []
            total: 11
            target: 5
            success: true
            supplied: false
          - id: day7.endurance:Ana
            purpose: Day 7 Endurance
            dice: 2d6
            faces: [5, 4]
            modifiers: []
            total: 9
            target: 5
            success: true
            supplied: false
        onward:
          seed: fe2451cb008ab300eac78da0
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters:
          - id: Ana
            endurance: 7
            name: Ana
            strength: 7
            dexterity: 8
            education: 9
            low_berth: false
            loss: 2
            sick: true
            chest_damage: 2
            intelligence: 10
    roll_voyage:
      value:
        seed: beowulf
        log:
        - {leg: entry, day: null, id: null, kind: enters, condition: null, text: The ship enters jump space.}
        - leg: entry
          day: null
          id: Ana
          kind: jump_sick
          condition: null
          text: 'Ana is jump sick: minor seizure for 3 min, no tasks for 3 min 30 s, all over in 1 h 19 min 30 s.'
          level: 5
          symptom: minor_seizure
          symptom_seconds: 180
          helpless_seconds: 210
          recovery_seconds: 4770
        - leg: exit
          day: null
          id: null
          kind: nears_emergence
          condition: null
          text: Emergence is 4 min away.
          seconds: 240
        - {leg: exit, day: null, id: null, kind: nobody_jump_sick, condition: null, text: Nobody is jump sick.}
        - leg: exit
          day: null
          id: null
          kind: emerges
          condition: null
          text: The ship emerges from an inaccurate jump (inaccuracy 1).
          jump: {kind: inaccurate, inaccuracy: 1}
        - leg: low_passage
          day: null
          id: null
          kind: berths_opened
          condition: null
          text: Ana (Medical 2, EDU 9) opens the low berths.
          medic:
            id: Ana
            skill: 2
            education: 9
            intelligence: 10
            asset: 11
            difficulty: difficult
            target: 11
            dm: 0
            meets_commercial_standard: false
            assumed: []
          edition: new_era
        - leg: low_passage
          day: null
          id: Colonist
          kind: revival
          condition: null
          text: Colonist wakes pale, queasy or twitching, to no game effect.
          outcome: complications
          needs_surgery: false
        first_day: null
        last_day: null
        days_passed: 7
        entry:
          seed: beowulf
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          skipped: [Colonist]
          skipped_because: {Colonist: asleep}
          rolls: []
          unused_dice: []
          jump: {kind: inaccurate, inaccuracy: 1}
          checks: [entry]
          seconds_before_emergence: null
          at_seconds: null
          results:
          - id: Ana
            name: Ana
            checks:
            - moment: entry
              sick: true
              effect: -3
              severity: 5
              recovery_seconds: 4770
              stages:
              - level: 5
                symptom: minor_seizure
                starts_at_seconds: 0
                duration_seconds: 180
                can_act: false
                task_dm: null
                check_each_task: false
                vomiting: null
              - level: 4
                symptom: complete_disorientation
                starts_at_seconds: 180
                duration_seconds: 30
                can_act: false
                task_dm: null
                check_each_task: false
                vomiting: null
              - level: 3
                symptom: severe_disorientation
                starts_at_seconds: 210
                duration_seconds: 180
                can_act: true
                task_dm: -3
                check_each_task: false
                vomiting: uncontrollable
              - level: 2
                symptom: disorientation
                starts_at_seconds: 390
                duration_seconds: 180
                can_act: true
                task_dm: -2
                check_each_task: false
                vomiting: uncontrollable
              - level: 1
                symptom: dizziness
                starts_at_seconds: 570
                duration_seconds: 600
                can_act: true
                task_dm: -1
                check_each_task: false
                vomiting: sporadic
              - level: 0
                symptom: headache
                starts_at_seconds: 1170
                duration_seconds: 3600
                can_act: true
                task_dm: 0
                check_each_task: true
                vomiting: null
              rolls:
              - id: entry.check:Ana
                purpose: Avoid jump sickness on entry
                dice: 2d6
                faces: [3, 1]
                modifiers: [{source: routine_task, value: 2}, {source: inaccuracy, value: -1}]
                total: 5
                target: 8
                success: false
                supplied: false
              - id: entry.severity:Ana
                purpose: Severity on entry
                dice: 1d6
                faces: [2]
                modifiers: [{source: failed_by, value: 3}]
                total: 5
                target: null
                success: null
                supplied: false
              - id: entry.level5.duration:Ana
                purpose: Length of minor seizure on entry, level 5 (x 1 min)
                dice: 1d6
                faces: [3]
                modifiers: []
                total: 3
                target: null
                success: null
                supplied: false
              - id: entry.level4.duration:Ana
                purpose: Length of complete disorientation on entry, level 4 (x 10 s)
                dice: 1d6
                faces: [3]
                modifiers: []
                total: 3
                target: null
                success: null
                supplied: false
              - id: entry.level3.duration:Ana
                purpose: Length of severe disorientation on entry, level 3 (x 1 min)
                dice: 1d6
                faces: [3]
                modifiers: []
                total: 3
                target: null
                success: null
                supplied: false
              - id: entry.level3.vomiting:Ana
                purpose: Avoid vomiting on entry, level 3
                dice: 2d6
                faces: [4, 1]
                modifiers: [{source: difficult_task, value: -2}]
                total: 3
                target: 8
                success: false
                supplied: false
              - id: entry.level2.duration:Ana
                purpose: Length of disorientation on entry, level 2 (x 1 min)
                dice: 1d6
                faces: [3]
                modifiers: []
                total: 3
                target: null
                success: null
                supplied: false
              - id: entry.level2.vomiting:Ana
                purpose: Avoid vomiting on entry, level 2
                dice: 2d6
                faces: [2, 4]
                modifiers: []
                total: 6
                target: 8
                success: false
                supplied: false
              - id: entry.level1.duration:Ana
                purpose: Length of dizziness on entry, level 1 (x 10 min)
                dice: 1d6
                faces: [1]
                modifiers: []
                total: 1
                target: null
                success: null
                supplied: false
              - id: entry.level1.vomiting:Ana
                purpose: Avoid vomiting on entry, level 1
                dice: 2d6
                faces: [1, 4]
                modifiers: [{source: routine_task, value: 2}]
                total: 7
                target: 8
                success: false
                supplied: false
              - id: entry.level0.duration:Ana
                purpose: Length of headache on entry, level 0 (x 10 min)
                dice: 1d6
                faces: [6]
                modifiers: []
                total: 6
                target: null
                success: null
                supplied: false
            at_emergence: null
            can_act_at_emergence: true
            cannot_act_because: null
        transit: null
        misjump: null
        exit:
          seed: beowulf
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          skipped: [Colonist]
          skipped_because: {Colonist: asleep}
          rolls:
          - id: exit.timing
            purpose: Minutes from the exit check to emergence
            dice: 1d6
            faces: [4]
            modifiers: []
            total: 4
            target: null
            success: null
            supplied: false
          unused_dice: []
          jump: {kind: inaccurate, inaccuracy: 1}
          checks: [exit]
          seconds_before_emergence: 240
          at_seconds: null
          results:
          - id: Ana
            name: Ana
            checks:
            - moment: exit
              sick: false
              effect: 4
              severity: null
              recovery_seconds: 0
              stages: []
              rolls:
              - id: exit.check:Ana
                purpose: Avoid jump sickness on exit
                dice: 2d6
                faces: [5, 6]
                modifiers: [{source: routine_task, value: 2}, {source: inaccuracy, value: -1}]
                total: 12
                target: 8
                success: true
                supplied: false
            at_emergence: null
            can_act_at_emergence: true
            cannot_act_because: null
        low_passage:
          seed: beowulf
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          skipped: [Ana]
          skipped_because: {Ana: awake}
          rolls: []
          unused_dice: []
          medic:
            id: Ana
            skill: 2
            education: 9
            intelligence: 10
            asset: 11
            difficulty: difficult
            target: 11
            dm: 0
            meets_commercial_standard: false
            assumed: []
          sleepers_assumed: false
          results:
          - id: Colonist
            name: Colonist
            revival: success
            injury_test: null
            outcome: complications
            chest_damage: null
            healing_delay_days: null
            skin_weeks: null
            agility_loss: null
            motor_weeks: null
            needs_surgery: false
            current: null
            assumed: null
            rolls:
            - id: thaw.medic:Colonist
              purpose: Attendant's revival test
              dice: 1d20
              faces: [3]
              modifiers: []
              total: 3
              target: 11
              success: true
              supplied: false
            - id: thaw.complications:Colonist
              purpose: Avoid complications
              dice: 1d20
              faces: [20]
              modifiers: []
              total: 20
              target: 8
              success: false
              supplied: false
        revival_waited_seconds: 0
        no_revival_because: null
        stand_in: null
        left_frozen: []
        unused_dice: []
        next: null
        onward:
          seed: fe2451cb008ab300eac78da0
          rulings:
            characteristic_dm: mongoose
            endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
            confirm_catastrophe: false
            revival: new_era
            berth_damage: chest
            endurance_lines_removed: []
          characters:
          - id: Ana
            endurance: 7
            name: Ana
            strength: 7
            dexterity: 8
            education: 9
            low_berth: false
            medical_skill: 2
            intelligence: 10
          - {id: Colonist, endurance: 8, name: Colonist, low_berth: false}
    voyage_odds:
      value:
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        skipped: []
        skipped_because: {}
        unused_dice: []
        jump: {kind: inaccurate, inaccuracy: 1}
        accuracy_assumed: false
        exit_after_day: null
        last_day: null
        thaw_day: null
        medic:
          id: Ana
          skill: 2
          education: 9
          intelligence: 10
          asset: 11
          difficulty: difficult
          target: 11
          dm: 0
          meets_commercial_standard: false
          assumed: []
        medic_fit: 1.0
        equals: []
        no_revival_because: null
        stand_in: null
        left_frozen: []
        ship: {anyone_falls_sick: 0.0, expected_deaths: 0.0}
        by_exit_day: []
        results:
        - id: Ana
          name: Ana
          low_berth: false
          jump_sick: 0.659722222223
          falls_sick: 0.0
          cannot_act_at_emergence: 0.235353795153
          dies: 0.0
          outcomes: null
        - id: Colonist
          name: Colonist
          low_berth: true
          jump_sick: 0
          falls_sick: 0
          cannot_act_at_emergence: null
          dies: 0.0
          outcomes: {unharmed: 0.25, complications: 0.3, injured: 0.135, badly_injured: 0.225, organ_damage: 0.09, dead: 0.0}
    get_status:
      value:
        rulings:
          characteristic_dm: mongoose
          endurance_changes: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}
          confirm_catastrophe: false
          revival: new_era
          berth_damage: chest
          endurance_lines_removed: []
        results:
        - id: Ana
          name: Ana
          dead: false
          chest_damage: 4
          healing_delay_days: 0
          needs_surgery: false
          skin_days: 0
          motor_days: 0
          strength_damage: 0
          dexterity_damage: 0
          endurance_damage: 0
          loss: 1
          sick: true
          condition: mild
          cannot_act_because: null
          current: {strength: 7, dexterity: 8, endurance: 7}
          assumed: []
          overall: unwell
          after_sickness: {strength: 7, dexterity: 8, endurance: 6}
          label: Ana
          state: awake
          can_act: true
          days_until_healed: 4
    import_characters:
      value:
        characters:
        - id: Ana Reyes
          name: Ana Reyes
          upp: 787A96
          strength: 7
          dexterity: 8
          endurance: 7
          intelligence: 10
          education: 9
          endurance_damage: 0
          medical_skill: 2
        - id: Bo Harper
          name: Bo Harper
          upp: '665777'
          strength: 6
          dexterity: 6
          endurance: 5
          intelligence: 7
          education: 7
          endurance_damage: 0
          medical_skill: null
        sources: [{id: Ana Reyes, lines: [2], other_names: []}, {id: Bo Harper, lines: [3], other_names: []}]
        ignored: [{line: 1, text: Crew of the Beowulf}]
        encoding: utf-8
    import_foundry_actors:
      value:
        characters:
        - id: a1B2c3D4e5F6g7H8
          name: Ana
          upp: null
          strength: null
          dexterity: null
          endurance: 7
          intelligence: null
          education: 9
          endurance_damage: 2
          medical_skill: 2
          strength_damage: 0
          dexterity_damage: 0
    get_rules:
      value:
        notice: Sickbay is an unofficial, non-commercial fan tool. Traveller belongs to Mongoose Publishing, whose fair use policy is at https://www.mongoosepublishing.com/pages/traveller-licensing
        procedures:
          jump-sickness:
            title: Jump sickness
            credit: By Solomani666 on the Mongoose Publishing forums, for Mongoose Traveller. Its opening is shared with “The Color of Jumpspace
              II” in Freelance Traveller.
            tables:
              check: {basis: edition, rows: {target: 8, difficulty_dms: {routine: 2, average: 0, difficult: -2}}}
              characteristic_dm_from_score: {basis: edition, rows: {'15': 3, '12': 2, '9': 1, '6': 0, '3': -1, '1': -2, '0': -3}}
              jump_dms: {basis: author, rows: {accurate_jump: 4, each_level_of_inaccuracy: -1}}
              susceptibility_dms: {basis: author, rows: {normal: 0, susceptible: -2, highly_susceptible: -4}}
              levels:
                basis: author
                rows:
                - level: 0
                  symptom: headache
                  seconds_per_pip: 600
                  task_dm: 0
                  check_each_task: true
                  vomiting: null
                  vomiting_check: null
                - level: 1
                  symptom: dizziness
                  seconds_per_pip: 600
                  task_dm: -1
                  check_each_task: false
                  vomiting: sporadic
                  vomiting_check: routine
                - level: 2
                  symptom: disorientation
                  seconds_per_pip: 60
                  task_dm: -2
                  check_each_task: false
                  vomiting: uncontrollable
                  vomiting_check: average
                - level: 3
                  symptom: severe_disorientation
                  seconds_per_pip: 60
                  task_dm: -3
                  check_each_task: false
                  vomiting: uncontrollable
                  vomiting_check: difficult
                - level: 4
                  symptom: complete_disorientation
                  seconds_per_pip: 10
                  task_dm: null
                  check_each_task: false
                  vomiting: null
                  vomiting_check: null
                - level: 5
                  symptom: minor_seizure
                  seconds_per_pip: 60
                  task_dm: null
                  check_each_task: false
                  vomiting: null
                  vomiting_check: null
                - level: 6
                  symptom: major_seizure
                  seconds_per_pip: 10
                  task_dm: null
                  check_each_task: false
                  vomiting: null
                  vomiting_check: null
                - level: 7
                  symptom: unconsciousness
                  seconds_per_pip: 60
                  task_dm: null
                  check_each_task: false
                  vomiting: null
                  vomiting_check: null
              headache: {basis: author, rows: {task_dm_on_failure: -1}}
            rulings:
            - id: inaccuracy
              decision: Inaccuracy is given, or is what the ship's jump roll fell short of 8. At 8 or more it is a misjump, timed like any inaccurate
                jump.
              reason: The author counts levels of inaccuracy without defining one. In Mongoose's first edition and Cepheus, a jump roll of 8 is
                accurate and 0 is a misjump.
            - id: jump-effect
              decision: In Mongoose's second edition, give the Effect of the engineer's check. At 0 or more the jump is accurate, -1 and -2 are
                inaccuracy 1 and 2, and -3 or worse is a misjump.
              reason: That edition has an Easy (4+) check in place of the jump roll. Public quotations of it have the ship reach the right system
                at -2 and be lost at -3. The levels are ours.
            - id: both-checks
              decision: Entry and exit are separate checks with the same DMs. Either can be asked for alone.
              reason: The author lists one set of DMs and does not link the checks.
            - id: one-timing
              decision: The ship rolls once for the minutes between the exit check and emergence.
              reason: Everyone aboard is in the same jump.
            - id: current-endurance
              decision: Wounds lower the Endurance DM, as far as a score of 0. Misjump losses do not.
              reason: The edition takes DMs from wounded scores, and the misjump author keeps those losses apart.
            - id: characteristic-dm
              decision: Mongoose's table gives the DM. The cepheus option uses a third of the score, rounded down, minus 2, with no cap.
              reason: The procedure is for Mongoose Traveller, but Cepheus differs only at 0 and from 18 up.
            - id: symptom-checks
              decision: Vomiting is checked once at the start of levels 3, 2 and 1, and the headache check is Average. Both take only their difficulty
                and the Endurance DM.
              reason: The author says neither how often to check nor which DMs carry over.
            - id: no-tasks
              decision: No task is possible from level 4 up, nor for anyone whom a misjump has put in sick bay or worse.
              reason: The author forbids tasks only at level 4, but a seizure is no better.
            - id: sleepers
              decision: Sleepers make no sickness rolls of either kind.
              reason: Neither sickness author mentions low berths, and a frozen body feels nothing.
          misjump-sickness:
            title: Misjump sickness
            credit: An unsigned guideline in the referee's library at foreven.com, for Marc Miller's Traveller (T4). It leaves mental effects
              to the referee, and so does Sickbay.
            tables:
              target_changes:
                basis: author
                rows: {fixed: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}, if_above: -1, otherwise: 0}
              endurance_changes: {basis: ruling, rows: {'2': 1, '3': 0, '4': 0, '9': -1, '10': -1, '11': -1, '12': -2}}
              conditions:
                basis: author
                rows:
                - {condition: well, when: no END lost, can_act: true, meaning: no symptoms}
                - condition: mild
                  when: 1 END lost
                  can_act: true
                  meaning: aching, queasy or unsteady, but fit for duty on common drugs
                - condition: impaired
                  when: 2 END lost
                  can_act: true
                  meaning: drugs help only in part; weakens unless duties are cut
                - condition: light_duties
                  when: 3 END lost
                  can_act: true
                  meaning: fit for easy work in a pinch, with a medic watching
                - condition: sick_bay
                  when: 4 or more END lost
                  can_act: false
                  meaning: unfit for work; needs a bed and a real doctor
              conditions_past_endurance:
                basis: edition
                rows:
                - condition: incapacitated
                  when: END at 0
                  can_act: false
                  meaning: helpless; further losses drain STR and DEX
                - {condition: critical, when: two physical scores at 0, can_act: false, meaning: close to death}
                - {condition: dead, when: all three at 0, can_act: false, meaning: beyond help}
              numbers: {basis: ruling, rows: {starting_target: 11, recovery_bonus: 1, overwork_dm: 1, assumed_score: 7}}
            rulings:
            - id: endurance-table
              decision: The Endurance roll is read on the ship's table, against END after sickness and before wounds. This is our reconstruction,
                and a request may replace or remove any line of it.
              reason: The author's own list of results is missing. The ship's table fits the remarks that END can return in jump and that adding
                1 tips the balance.
            - id: recovery-bonus
              decision: After exit, the 1 is added to the change in END.
              reason: High rolls are bad, so adding it to the dice would hinder recovery.
            - id: starting-target
              decision: The TN starts at 11 unless another is given, and has no floor or ceiling.
              reason: The author names none, and this is the highest at which anyone can fall sick on day 1.
            - id: blank-rows
              decision: Any loss from 4 up means sick bay, but END at 0 is incapacity however small the loss.
              reason: The author left the rows for 5 and 6 empty.
            - id: overflow
              decision: Loss drains END, then the higher of STR and DEX (STR on a tie), then the other, and refills them in reverse. A missing
                STR or DEX is 7. The dead roll no more.
              reason: The author has losses spill over like wounds, in no stated order. One number is easy to save.
            - id: overwork
              decision: Someone overworked, with 2 or 3 lost and some END left, adds 1 to the Endurance dice. Anything over 12 counts as that.
              reason: The author says that working on weakens a patient, but not by how much.
            - id: recovered
              decision: Nobody falls sick after exit. Sickness ends with the first day that closes with nothing lost, from the last day in jump
                on. It is over when nobody awake and alive is sick.
              reason: The author does not say when the rolling stops.
            - id: early-sense
              decision: Whether anyone senses a misjump early is for the referee. There is no roll, and susceptibility to jump sickness has no
                part in it.
              reason: The author says that a rare, very sensitive person may, but gives no roll. Susceptibility belongs to the other author's
                procedure.
          low-passage:
            title: Low passage
            credit: 'By Franklin W. Cain, for Traveller: The New Era, to replace page 219 of its first printing. The other revivals are rules
              of their own editions. Cepheus Engine is a trademark of Jason “Flynn” Kemp, and Sickbay is not affiliated with him or with Samardan
              Press.'
            tables:
              difficulty_multipliers: {basis: edition, rows: {easy: 4, average: 2, difficult: 1, formidable: 0.5, impossible: 0.25}}
              after_revival:
                basis: author
                rows:
                  outstanding_success: unharmed
                  success:
                    test: complications
                    difficulty: difficult
                    outcomes:
                      outstanding_success: unharmed
                      success: unharmed
                      failure: complications
                      catastrophic_failure: complications
                  failure:
                    test: injury
                    difficulty: average
                    outcomes:
                      outstanding_success: injured
                      success: badly_injured
                      failure: organ_damage
                      catastrophic_failure: dead
                  catastrophic_failure:
                    test: injury
                    difficulty: impossible
                    outcomes:
                      outstanding_success: injured
                      success: badly_injured
                      failure: organ_damage
                      catastrophic_failure: dead
              outcomes:
                basis: author
                rows:
                  unharmed: {meaning: wakes unharmed, damage_dice: 0, heals_slowly: false, agility_loss: null, needs_surgery: false}
                  complications:
                    meaning: wakes pale, queasy or twitching, to no game effect
                    damage_dice: 0
                    heals_slowly: false
                    agility_loss: null
                    needs_surgery: false
                  injured: {meaning: wakes injured, damage_dice: 1, heals_slowly: true, agility_loss: null, needs_surgery: false}
                  badly_injured: {meaning: wakes badly injured, damage_dice: 2, heals_slowly: true, agility_loss: 2, needs_surgery: false}
                  organ_damage:
                    meaning: wakes with damaged organs
                    damage_dice: 3
                    heals_slowly: false
                    agility_loss: null
                    needs_surgery: true
                  dead: {meaning: dies in the berth, damage_dice: 0, heals_slowly: false, agility_loss: null, needs_surgery: false}
              default_medic: {basis: ruling, rows: {skill: 3, education: 6, intelligence: 7}}
              revivals:
                basis: edition
                rows:
                  new_era:
                    title: The New Era
                    rule: The attendant tests Medical plus Education on a d20. Unless that goes very well, the passenger then tests Constitution,
                      and may wake unharmed, wake injured or die.
                    confidence: This is the author's own procedure. The d20 test that it rests on is from public tools and references.
                    is_default: true
                    attendant_score: education
                    medic_takes: difficulty
                  classic:
                    title: Classic Traveller
                    rule: The passenger lives on 5 or more on 2d6, with +1 for an attendant of skill 2 or more, and -1 for END 6 or less.
                    confidence: Fairly sure. Two forum quotations of Book 2 and two public programs agree.
                    is_default: false
                    attendant_score: null
                    medic_takes: dm
                  cepheus:
                    title: Cepheus Engine
                    rule: The passenger lives on 8 or more on 2d6, with +4 and the END DM. A trained attendant first makes a Routine Medicine
                      check with EDU. It gives the passenger +1 if it passes and -1 if it fails, or +2 and -2 by a margin of 6 or more.
                    confidence: Sure. We read it in the System Reference Document.
                    is_default: false
                    attendant_score: education
                    medic_takes: dm
                  mongoose:
                    title: Mongoose Traveller
                    rule: The passenger lives if the attendant rolls 6 or more on 2d6, with Medic skill (-3 without it), their own INT DM and
                      the passenger's END DM. The referee may add +1 for a berth of TL12 or more, and +2 for taking hours over it.
                    confidence: 'Least sure. This is the 2022 printing: we have the target from two second-hand sources, and each DM from one.'
                    is_default: false
                    attendant_score: intelligence
                    medic_takes: dm
            rulings:
            - id: attendant
              decision: 'A medic who is named or described attends. Otherwise the ship''s doctor does: the living, waking person with Medical
                skill and the best asset, fit or not. Of several equals, it is the first who can act. If the doctor cannot act, or every medic
                is frozen or dead, nobody is revived. If the doctor dies in a voyage and leaves no equal, its thaw is called off, and the next
                best is the doctor from then on.'
              reason: Handing the berths to a worse medic costs lives, so it is the referee's choice. Losing a doctor should never bring a better
                one.
            - id: stays-frozen
              decision: A sleeper marked stays_frozen is revived only by name, and otherwise counts in no odds.
              reason: A passenger may be booked through to a later port, and a patient may be kept for a hospital.
            - id: default-medic
              decision: If nobody is named, and the roster either has no medic or is all in berths, a line's physician attends, with skill 3 and
                Education 6. The same numbers fill any gap, and the answer lists what was assumed.
              reason: Commercial lines promise that skill, and the Education is average. The author's text in the BARD archive at downport.com
                gives the same asset of 9.
            - id: unskilled
              decision: With no Medical skill the test is Formidable, on Education alone. Level 0 is a skill. The referee may set any difficulty.
              reason: The author assumes a trained attendant, and not every ship has one.
            - id: confirm-catastrophe
              decision: A catastrophe stands as rolled. With confirm_catastrophe it is rolled again, and a success makes it a plain failure.
              reason: We could not establish whether the rulebook confirms a catastrophe. Doing so about halves the deaths.
            - id: editions
              decision: Constitution is Endurance and Agility is Dexterity, at full value. Nothing is converted.
              reason: One roster has to serve three editions.
            - id: separate-weeks
              decision: Skin and motor trouble each have their own roll of weeks.
              reason: The author gives each a length, without saying that it is the same one.
            - id: berth-damage
              decision: 'Damage goes to the chest, and lowers no score. With berth_damage set to characteristics it drains what other wounds have
                left: END, then the higher of STR and DEX, then the other. That lowers the DM against jump sickness. Two scores at 0 leave a person
                unable to act, and three kill a sleeper.'
              reason: The New Era has a track for the chest, and a 2d6 character sheet has none.
            - id: edition-attendant
              decision: In a 2d6 revival the best attendant has the highest skill, plus the EDU DM in Cepheus or the INT DM in Mongoose. END is
                at full value, each edition uses its own table of DMs, and medic.dm is added to the deciding roll.
              reason: One DM from the referee covers tech level, emergency berths, other species and taking time.
            - id: unskilled-aid
              decision: An unskilled attendant gives no aid in Cepheus.
              reason: On average it would do more harm than good.
            - id: mongoose-medic
              decision: The attendant's INT DM counts in Mongoose, and INT is 7 if not given. For the printings before 2022, which need 8, set
                medic.dm to -2.
              reason: A forum quotation of the 2022 book makes revival an INT check.
          recovery:
            title: Recovery
            credit: Sickbay's own way of carrying wounds and sickness from one jump to the next.
            tables: {healing_per_day: {basis: ruling, rows: {alone: 1, under_care: 2, least: 1}}}
            rulings:
            - id: record
              decision: A revival empties the berth and goes on the person's record. New damage adds to old, each clock keeps the later end, and
                a need for surgery stays. Agility is 2 lower while poor motor control lasts, however many revivals caused it, and that changes
                no roll of ours. A death from any cause is recorded at once, and no change of scores undoes it. The dead stay on the roster, make
                no rolls, and count in no later odds or totals.
              reason: The author gives days and weeks, so something has to count them. A bout of jump sickness lasts only hours, and is not recorded.
            - id: a-day
              decision: Outside a misjump, anyone with a loss rolls Endurance each day, as after an exit. Then, for everyone awake and alive,
                skin and motor trouble are a day shorter, and so is any delay in healing. With no delay left, and no need for surgery, the chest
                heals. Nothing changes in a low berth.
              reason: A day should do the same thing in a misjump, on a voyage and in port.
            - id: healing
              decision: The chest heals 1 plus the END DM a day alone, or 2 plus the END DM and the medic's skill under care, and always at least
                1. The DM is that of full END.
              reason: The author says only that healing is normal, and we could not verify The New Era's rates. These are the diceless ones of
                the Cepheus Engine SRD.
            - id: sheet-wounds
              decision: Damage to STR, DEX or END from elsewhere lowers that score, as far as 0, and does not heal here. With two scores at 0
                a person cannot act or attend. Only the referee declares someone dead of such wounds.
              reason: The character sheet keeps those wounds, and Sickbay should agree with it.
            - id: surgery
              decision: The referee says who has had surgery, and their healing then starts. There is no roll.
              reason: Surgery is a scene for the table.
            - id: care
              decision: There is care only in a recovery, and only if the referee names a medic. One from the roster must be awake, trained and
                able to act when the days begin, and heals alone if wounded. Care does nothing for misjump sickness.
              reason: Having a doctor aboard does not mean that anyone is resting in their care.
          voyage:
            title: Voyage
            credit: Sickbay's own way of joining the three procedures.
            tables: {}
            rulings:
            - id: voyage-entry
              decision: A misjump is checked as an accurate jump at entry, and at inaccuracy 8 or more at exit. Any other jump has the same inaccuracy
                at both ends.
              reason: One author makes a misjump riskier and the other has it start unnoticed. Each gets one end.
            - id: voyage-state
              decision: The misjump is played to its end. The exit check sees the losses at emergence.
              reason: The dead cannot check.
            - id: voyage-thaw
              decision: An ordinary jump has one try at opening the berths. After a misjump they stay shut, unless the referee plans a thaw. Then
                they open once, at the end of the first day, from the planned one on, when the attendant can act. If the voyage ends first, or
                the doctor's death calls the thaw off, the sleepers stay frozen. On the exit day, revival also waits out the attendant's jump
                sickness.
              reason: Nobody wakes passengers in deep space without a reason, and one edition's DMs do not fit another's test.
            - id: early-thaw
              decision: Between two steps the referee may revive sleepers by name, after any jump sickness has passed and before an exit still
                to be played. The roll ids begin with the misjump day just played, as in day6.thaw.medic:ID, or with day0 before day 1.
              reason: Someone frozen and revived again on another day should have new dice.
            - id: time
              decision: The 7 ordinary days in jump pass after the entry check, outside any misjump. A misjump's days follow, until the sickness
                and any planned thaw's day are past. The exit check and the revival come at the end of their days. The revived heal from the next
                day, and roll only if they were frozen sick.
              reason: People go on mending aboard, and a voyage must come out the same however it is cut into steps.
        operator_notice: null
    get_procedure_rules:
      value:
        title: Voyage
        credit: Sickbay's own way of joining the three procedures.
        tables: {}
        rulings:
        - id: voyage-entry
          decision: A misjump is checked as an accurate jump at entry, and at inaccuracy 8 or more at exit. Any other jump has the same inaccuracy
            at both ends.
          reason: One author makes a misjump riskier and the other has it start unnoticed. Each gets one end.
        - id: voyage-state
          decision: The misjump is played to its end. The exit check sees the losses at emergence.
          reason: The dead cannot check.
        - id: voyage-thaw
          decision: An ordinary jump has one try at opening the berths. After a misjump they stay shut, unless the referee plans a thaw. Then
            they open once, at the end of the first day, from the planned one on, when the attendant can act. If the voyage ends first, or the
            doctor's death calls the thaw off, the sleepers stay frozen. On the exit day, revival also waits out the attendant's jump sickness.
          reason: Nobody wakes passengers in deep space without a reason, and one edition's DMs do not fit another's test.
        - id: early-thaw
          decision: Between two steps the referee may revive sleepers by name, after any jump sickness has passed and before an exit still to
            be played. The roll ids begin with the misjump day just played, as in day6.thaw.medic:ID, or with day0 before day 1.
          reason: Someone frozen and revived again on another day should have new dice.
        - id: time
          decision: The 7 ordinary days in jump pass after the entry check, outside any misjump. A misjump's days follow, until the sickness and
            any planned thaw's day are past. The exit check and the revival come at the end of their days. The revived heal from the next day,
            and roll only if they were frozen sick.
          reason: People go on mending aboard, and a voyage must come out the same however it is cut into steps.
    get_health: {value: {status: ok}}
    list_calls:
      value:
        about: 'Sickbay referees the medical hazards of star travel in Traveller. Paste any line below to try it.


          With format=text an answer is in words, and without it in JSON. A GET is for one person. For a whole ship, POST

          {"characters": [...]} to the same path, or pipe in the answer of /v1/characters. While an answer has a "next",

          post that to the same path. Then go on from "onward".


          Every field is described in http://127.0.0.1:8000/openapi.json. In a browser, open http://127.0.0.1:8000/ or http://127.0.0.1:8000/docs.

          '
        calls:
        - methods: [GET, POST]
          path: /v1/jump-sickness
          summary: Roll for jump sickness, on entering and leaving jump space
          example: curl 'http://127.0.0.1:8000/v1/jump-sickness?name=Ana&upp=787A96&inaccuracy=2&checks=exit&format=text'
        - methods: [GET, POST]
          path: /v1/jump-sickness/odds
          summary: Find the exact odds of jump sickness
          example: curl 'http://127.0.0.1:8000/v1/jump-sickness/odds?name=Ana&upp=787A96&inaccuracy=2&checks=exit&format=text'
        - methods: [GET, POST]
          path: /v1/jump-sickness/task
          summary: Find the DM on one task while jump sick
          example: curl 'http://127.0.0.1:8000/v1/jump-sickness/task?name=Ana&upp=787A96&level=0&format=text'
        - methods: [GET, POST]
          path: /v1/misjump-sickness
          summary: Roll some days of a misjump
          example: curl 'http://127.0.0.1:8000/v1/misjump-sickness?name=Ana&upp=787A96&target_number=6&days_to_roll=2&format=text'
        - methods: [GET, POST]
          path: /v1/misjump-sickness/odds
          summary: Find the exact odds of a misjump, day by day
          example: curl 'http://127.0.0.1:8000/v1/misjump-sickness/odds?name=Ana&upp=787A96&target_number=6&days_to_roll=2&format=text'
        - methods: [GET, POST]
          path: /v1/low-passage
          summary: Revive people from low berths
          example: curl 'http://127.0.0.1:8000/v1/low-passage?name=Ana&upp=787A96&medic.skill=2&medic.education=9&format=text'
        - methods: [GET, POST]
          path: /v1/low-passage/odds
          summary: Find the exact odds of revival
          example: curl 'http://127.0.0.1:8000/v1/low-passage/odds?name=Ana&upp=787A96&medic.skill=2&medic.education=9&format=text'
        - methods: [GET, POST]
          path: /v1/recovery
          summary: Pass some days in port, with surgery and care
          example: curl 'http://127.0.0.1:8000/v1/recovery?name=Ana&upp=787A96&loss=2&chest_damage=9&days=7&format=text'
        - methods: [GET, POST]
          path: /v1/voyage
          summary: Play one jump, whole or by steps, with a medical log
          example: curl 'http://127.0.0.1:8000/v1/voyage?name=Ana&upp=787A96&medical_skill=2&jump_roll=7&format=text'
        - methods: [GET, POST]
          path: /v1/voyage/odds
          summary: Find the exact odds to the end of a voyage, and for each exit that a misjump could have
          example: curl 'http://127.0.0.1:8000/v1/voyage/odds?name=Ana&upp=787A96&medical_skill=2&jump_roll=7&format=text'
        - methods: [GET, POST]
          path: /v1/status
          summary: See how everyone is, without rolling
          example: curl 'http://127.0.0.1:8000/v1/status?name=Ana&upp=787A96&loss=1&chest_damage=4&format=text'
        - methods: [POST]
          path: /v1/characters
          summary: Turn a pasted list, a table or a generator's output into a roster
          example: curl http://127.0.0.1:8000/v1/characters --data-binary 'Bo Harper 665777'
        - methods: [POST]
          path: /v1/foundry/characters
          summary: Turn twodsix or mgt2e actor exports into a roster
          example: 'curl http://127.0.0.1:8000/v1/foundry/characters --data-binary ''[{"_id": "a1B2c3D4e5F6g7H8", "name": "Ana", "type": "traveller",
            "system": {"characteristics": {"endurance": {"value": 7, "damage": 2}, "education": {"value": 9}}}, "items": [{"name": "Medicine",
            "type": "skills", "system": {"value": 2}}]}]'''
        - methods: [GET]
          path: /v1/rules
          summary: Read all the tables, rulings and credits
          example: curl http://127.0.0.1:8000/v1/rules
        - methods: [GET]
          path: /v1/rules/voyage
          summary: Read the rules of one procedure
          example: curl http://127.0.0.1:8000/v1/rules/voyage
        - methods: [GET]
          path: /healthz
          summary: Check that the service is up
          example: curl http://127.0.0.1:8000/healthz
