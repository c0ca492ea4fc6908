# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/data /app/data
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/wordtrail && install -d -o node -g node /data
USER node
# The default database is wordtrail.db in the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["wordtrail"]
CMD ["start"]
